"""One command under way: the state as it changes, and who is told what."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, ClassVar, Generic, TypeVar

from ..errors import DecisionGone, Forbidden, Invalid
from ..model import replace
from ..referee import Audience, Referee, Remark
from ..wording import Phrase
from .audiences import MayBeUnseen, Viewer
from .cast import Piece
from .commands import Arriving, Command
from .decisions import Decision, pending
from .items import find, require_unique, swap
from .seats import Seat
from .telling import Sentence, narrowed, summaries

S = TypeVar("S")
P = TypeVar("P", bound=Piece)
D = TypeVar("D", bound=Decision)
Added = TypeVar("Added", bound=MayBeUnseen)


class Table(Generic[S, P, D]):
    """A game subclasses it with its state, its character and its decision.

    A change replaces `state`, so a refusal leaves the caller's state as it was. Steps and dice reach only the GMs,
    unless they are made inside `aloud` or `about`.
    """

    cast_field: ClassVar[str] = "characters"

    def __init__(self, state: S, seat: Seat, ref: Referee, secret: bool = False) -> None:
        self.state, self.seat, self.ref = state, seat, ref
        self.secret = secret
        """Whether the command is secret, by its own wish or because it answers a secret decision."""
        self.own_faces = False
        """Whether the command carries the table's own dice."""
        self.named: set[str] = set()
        """The characters that the command names."""
        self.acting: set[str] = set()
        """Those among them that it acts for."""
        self.answered: D | None = None
        self.confidants: set[str] = set()
        """Further seats that see the event if it is secret, such as the player whose secret action it finishes."""
        self._sentences: list[Sentence] = []
        self._earlier_summaries = len(ref.summaries)
        self._enclosing: Audience = None

    # The cast

    @property
    def everyone(self) -> tuple[P, ...]:
        return getattr(self.state, self.cast_field)  # type: ignore[no-any-return]

    @property
    def cast(self) -> list[P]:
        """Everybody who is not offstage."""
        return [piece for piece in self.everyone if not piece.offstage]

    @property
    def known(self) -> list[P]:
        """Those on stage whom the sender knows of."""
        return [piece for piece in self.cast if not piece.unseen or self.seat.controls(piece.seat)]

    @property
    def mine(self) -> list[P]:
        """Those on stage whom the sender acts for."""
        return [piece for piece in self.cast if self.seat.controls(piece.seat)]

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.seat, self.state, self.everyone)

    def __getitem__(self, id: str) -> P:
        """A character that the state itself names. For one that the command names, use `find` or `actor`."""
        return find(self.everyone, id, "/actor")

    def put(self, piece: P) -> P:
        """Store a changed character: `table.put(replace(table[id], hp=0))`."""
        self._set_cast(swap(self.everyone, piece))
        return piece

    def drop(self, id: str) -> None:
        self._set_cast(tuple(piece for piece in self.everyone if piece.id != id))

    def arrive(self, piece: P, command: Arriving) -> P:
        """Add a character. A player's is assigned to that player."""
        self.named.add(piece.id)
        self.acting.add(piece.id)
        seat = piece.seat if self.seat.is_gm else self.seat.id
        piece = replace(piece, seat=seat, unseen=self.secret or command.offstage, offstage=command.offstage)
        self._set_cast((*self.everyone, piece))
        return piece

    def bring_on(self, id: str) -> P:
        """Put a character on stage, and unless the command is secret let everybody know of it."""
        piece = self[id]
        if piece.offstage or (piece.unseen and not self.secret):
            return self.put(replace(piece, offstage=False, unseen=piece.unseen and self.secret))
        return piece

    def added(self, thing: Added) -> Added:
        """An effect, condition or the like, as secret as the command that adds it."""
        return replace(thing, unseen=True, known_to=None if self.seat.is_gm else self.seat.id) if self.secret else thing

    def _set_cast(self, cast: tuple[P, ...]) -> None:
        self._set(self.cast_field, cast)

    def _set(self, name: str, value: object) -> None:
        state: Any = self.state
        self.state = replace(state, **{name: value})

    # For a handler's `check`

    def find(self, id: str, pointer: str, *, offstage: bool = False) -> P:
        """A character that the command names. An unseen one is missing to a player, and a public command shows it."""
        piece = find((one for one in self.everyone if not one.unseen or self.seat.controls(one.seat)), id, pointer)
        if piece.offstage and not offstage:
            raise Invalid(pointer, "input/offstage", name=piece.name)
        self.named.add(id)
        return piece

    def find_all(self, ids: Iterable[str], pointer: str) -> list[P]:
        listed = list(ids)
        require_unique(listed, pointer + "/{}")
        return [self.find(id, f"{pointer}/{index}") for index, id in enumerate(listed)]

    def actor(self, id: str, *, offstage: bool = False) -> P:
        """The character that the command acts for, which must be the sender's to play."""
        piece = self.find(id, "/actor", offstage=offstage)
        self.seat.require_control(piece.seat)
        self.acting.add(id)
        return piece

    def answer(self, id: str, command: Command) -> D:
        """The decision that the command answers. It is no longer pending when `apply` begins."""
        viewer = self.viewer
        decision = next((one for one in self.awaiting if one.id == id and one.exists_for(viewer)), None)
        if decision is None:
            raise DecisionGone
        # Before the type is looked at, since the answers on offer may be hidden from this seat.
        self.gm_only_if(not viewer.controls(decision.actor))
        self.answered = pending([decision], id, command)
        self.secret |= decision.secret
        if decision.actor:
            self.actor(decision.actor, offstage=True)
        return decision

    def answerer(self, id: str, command: Command) -> P:
        """The character whose decision the command answers."""
        return self[self.answer(id, command).actor or ""]

    def gm_only_if(self, condition: object) -> None:
        """For the parts of a command that only a GM may send."""
        if condition and not self.seat.is_gm:
            raise Forbidden

    def require_room(self, id: str, limit: int, pointer: str = "/id") -> None:
        """Whether a character with this id can be added."""
        require_unique([*(piece.id for piece in self.everyone), id], "/id")
        if len(self.everyone) >= limit:
            raise Invalid(pointer, "input/too_many", limit=limit)

    # Decisions

    @property
    def awaiting(self) -> tuple[D, ...]:
        return self.state.awaiting  # type: ignore[attr-defined, no-any-return]

    @property
    def my_decisions(self) -> list[D]:
        """Those that the sender may answer."""
        viewer = self.viewer
        return [decision for decision in self.awaiting if viewer.controls(decision.actor)]

    def ask(self, wanted: Iterable[D]) -> None:
        """Make these the pending decisions. One with an empty id keeps the id that it had, or gets a new one."""
        standing, awaiting = list(self.awaiting), []
        for want in wanted:
            if same := next((one for one in standing if _same_question(one, want)), None):
                standing.remove(same)
                awaiting.append(replace(want, id=same.id, secret=same.secret))
            else:
                secret = want.secret or (self.secret and not self.is_routine(want))
                awaiting.append(replace(want, id=want.id or self.ref.new_id(), secret=secret))
        if tuple(awaiting) != self.awaiting:
            self._set("awaiting", tuple(awaiting))

    def is_routine(self, decision: D) -> bool:
        """Whether a decision belongs to the order of play, and so is public even after a secret command."""
        return False

    # Who is told

    def aloud(self, *named: Piece) -> AbstractContextManager[None]:
        """The steps and dice made inside are for everybody who knows of these characters, whatever encloses this."""
        return self._addressing(_knowing_of(named))

    def about(self, *whose: Piece) -> AbstractContextManager[None]:
        """The steps and dice made inside are for those who see these characters' numbers. Nesting only narrows."""
        return self._addressing(narrowed(self._enclosing, _seeing_numbers(whose)))

    def aside(self, *seats: str | None) -> AbstractContextManager[None]:
        """The steps and dice made inside are for the GMs and these seats, whatever encloses this."""
        return self._addressing(frozenset(filter(None, seats)))

    def tell(self, sentence: Phrase, *named: Piece) -> None:
        """Add to the event's summary, for everybody who knows of these characters."""
        self._sentences.append(Sentence((Remark(sentence, _knowing_of(named)),)))

    def tell_numbers(self, sentence: Phrase, *whose: Piece, otherwise: Phrase | None = None) -> None:
        """Add to the summary for those who see these characters' numbers. The others read `otherwise`."""
        veiled = (Remark(otherwise, _knowing_of(whose)),) if otherwise else ()
        self._sentences.append(Sentence((Remark(sentence, _seeing_numbers(whose)), *veiled)))

    def tell_only(self, sentence: Phrase, *seats: str | None, otherwise: Phrase | None = None) -> None:
        """Add to the summary for the GMs and these seats. The others read `otherwise`."""
        veiled = (Remark(otherwise, None),) if otherwise else ()
        self._sentences.append(Sentence((Remark(sentence, frozenset(filter(None, seats))), *veiled)))

    @contextmanager
    def keeping_to(self, *seats: str | None, when: bool = True) -> Iterator[None]:
        """All that is rolled, explained or told inside, even aloud, is for the GMs and these seats at most."""
        circle = frozenset(filter(None, seats)) if when else None
        steps, throws, sentences = self.ref.steps, self.ref.throws, self._sentences
        step, throw, sentence = len(steps), len(throws), len(sentences)

        def kept(remarks: Iterable[Remark]) -> tuple[Remark, ...]:
            return tuple(Remark(one.phrase, narrowed(one.audience, circle)) for one in remarks)

        with self._addressing(narrowed(self._enclosing, circle)) if when else nullcontext():
            yield
        steps[step:] = kept(steps[step:])
        throws[throw:] = [one._replace(audience=narrowed(one.audience, circle)) for one in throws[throw:]]
        sentences[sentence:] = [Sentence(kept(one.wordings)) for one in sentences[sentence:]]

    @contextmanager
    def _addressing(self, audience: Audience) -> Iterator[None]:
        outer = self._enclosing, self.ref.audience
        self._enclosing = self.ref.audience = audience
        try:
            yield
        finally:
            self._enclosing, self.ref.audience = outer

    # The course of a command

    def begin(self) -> None:
        """Between `check` and `apply`."""
        if self.answered:
            self._set("awaiting", tuple(one for one in self.awaiting if one is not self.answered))
        for id in self.named:
            if not self[id].offstage:
                self.bring_on(id)

    def run_on(self) -> None:
        """After every `apply`: a game plays on until somebody must decide, and then calls `ask`."""

    def sum_up(self) -> None:
        """The summary is what the table was told, never a stateless rule's own."""
        self.ref.summaries[self._earlier_summaries :] = summaries(self._sentences)


def _same_question(standing: Decision, wanted: Decision) -> bool:
    return (
        standing.id == wanted.id if wanted.id else replace(wanted, id=standing.id, secret=standing.secret) == standing
    )


def _only_seats_of(pieces: Iterable[Piece]) -> Audience:
    audience: Audience = None
    for piece in pieces:
        audience = narrowed(audience, frozenset([piece.seat] if piece.seat else ()))
    return audience


def _knowing_of(pieces: Iterable[Piece]) -> Audience:
    return _only_seats_of(piece for piece in pieces if piece.unseen)


def _seeing_numbers(pieces: Iterable[Piece]) -> Audience:
    return _only_seats_of(piece for piece in pieces if piece.hidden or piece.unseen)
