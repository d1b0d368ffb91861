// The seats that this browser holds: `{game, session, seat, token, role, title, name}`, and a GM's invitations.

const PREFIX = "saitei.seat.";

/** The latest first. */
export const keptSeats = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .sort((a, b) => b.at - a.at);

export const keepSeat = (seat) => localStorage.setItem(PREFIX + seat.seat, JSON.stringify({ ...seat, at: Date.now() }));

export const forgetSeat = (seat) => localStorage.removeItem(PREFIX + seat.seat);

export const addressOf = (seat) => `#seat=${seat.seat}`;
