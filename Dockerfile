FROM python:3.11-slim

WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir --require-hashes -r requirements.txt
COPY pyproject.toml README.md ./
COPY alembic alembic
COPY app app
COPY openapi openapi
COPY rules rules
RUN pip install --no-cache-dir --no-deps . && useradd --create-home --uid 10001 saitei

USER 10001
WORKDIR /home/saitei
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz', timeout=4)"]
CMD ["saitei", "serve", "--host", "0.0.0.0"]
