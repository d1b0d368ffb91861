"""Routes that do the least that a FastAPI service could, with no logs, metrics or CORS."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel
from pydantic_core import from_json, to_json
from sqlalchemy import Column, Integer, MetaData, Table, Text, bindparam, insert, select, update
from sqlalchemy.ext.asyncio import create_async_engine

from rules.dx3.combos.model import Declaration

metadata = MetaData()
ROWS = Table("bare_rows", metadata, Column("id", Integer, primary_key=True), Column("state", Text))
EVENTS = Table(
    "bare_events",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("body", Text),
)
LOCK = select(ROWS.c.state).where(ROWS.c.id == bindparam("row")).with_for_update()
REWRITE = update(ROWS).where(ROWS.c.id == bindparam("row"))
APPEND = insert(EVENTS)

engine = create_async_engine(
    os.environ["SAITEI_DATABASE_URL"].replace("postgresql:", "postgresql+asyncpg:"), pool_size=16
)


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with engine.begin() as connection:
        await connection.run_sync(metadata.create_all)
    yield


app = FastAPI(lifespan=lifespan)


class Check(BaseModel):
    pool: int
    critical_value: int = 10
    modifier: int = 0


class Done(BaseModel):
    total: int = 0


@app.post("/nothing")
async def nothing(check: Check) -> Done:
    return Done()


@app.post("/parse")
async def parse(declaration: Declaration) -> Done:
    return Done()


@app.post("/rows/{id}")
async def create(id: int, state: dict[str, Any]) -> Done:
    async with engine.begin() as connection:
        await connection.execute(insert(ROWS), {"id": id, "state": to_json({**state, "version": 0}).decode()})
    return Done()


@app.post("/rows/{id}/events")
async def write(id: int, check: Check) -> Done:
    async with engine.begin() as connection:
        state = from_json((await connection.execute(LOCK, {"row": id})).scalar_one())
        state["version"] += 1
        await connection.execute(REWRITE, {"row": id, "state": to_json(state).decode()})
        await connection.execute(APPEND, {"id": id, "version": state["version"], "body": check.model_dump_json()})
    return Done()
