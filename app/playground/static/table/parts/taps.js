// A double tap acts once. By its second half the screen has often moved on, and another button is under the finger.

const [SAME_TAP_MS, SAME_TAP_PX] = [450, 32];

export function ignoreSecondTaps() {
  let [last, touched] = [{ timeStamp: -Infinity }, false];
  const guard = (event) => {
    if (!event.target.closest?.("button:not([data-repeats])")) return;
    // A mouse counts its own clicks, but not every phone counts its taps.
    const near = Math.hypot(event.screenX - last.screenX, event.screenY - last.screenY) < SAME_TAP_PX;
    const again = event.detail > 1 || (event.detail > 0 && touched && near && event.timeStamp - last.timeStamp < SAME_TAP_MS);
    if (!again) return void (last = event);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"), true);
  addEventListener("click", guard, true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
}
