// A digit makes that move, the arrows go from move to move, and U undoes.
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("form")) return;
    // A key that is held down must not play on, or uncover the next player's cards.
    if (event.repeat && !(event.key in STEPS) && event.key !== "Tab" && !event.key.startsWith("Page")) return event.preventDefault();
    const moves = [...document.querySelectorAll("#turn .move")], at = moves.indexOf(document.activeElement);
    if (/^[1-9]$/.test(event.key)) moves[event.key - 1]?.click();
    else if (event.key.toLowerCase() === "u") document.getElementById("undo").click();
    else if (event.key in STEPS && at >= 0) moves.at((at + STEPS[event.key]) % moves.length).focus();
    else return;
    event.preventDefault();
  });
}
