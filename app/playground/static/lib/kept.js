// State that outlives a reload. It is the tab's own, so two tabs never overwrite each other.

/** What was kept under `name`, or else `fresh`. Changes to it are saved whenever the page is left. It must stay plain JSON. */
export function kept(name, fresh) {
  const key = `saitei.playground.${name}`;
  let state = fresh;
  // A browser may refuse storage, and then the page only forgets.
  try {
    state = { ...fresh, ...JSON.parse(sessionStorage.getItem(key)) };
  } catch {}
  const save = () => {
    try {
      sessionStorage.setItem(key, JSON.stringify(state));
    } catch {}
  };
  // Phones discard a tab in the background with no `pagehide`.
  document.addEventListener("visibilitychange", save);
  addEventListener("pagehide", save);
  return state;
}
