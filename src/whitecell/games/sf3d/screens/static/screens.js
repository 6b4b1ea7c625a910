import "./declaring.js";
import "./fills.js";

// A shot is rolled as it was last answered, so its button waits for the answer to a change.
document.addEventListener("input", () => document.querySelector(".roll button")?.setAttribute("disabled", ""));
