// A unit whose duties are left as they stood is not sent. Its line could only undo a change made since the page was drawn.
document.addEventListener("formdata", ({ target, formData }) => {
  if (!target.matches(".duties")) return;
  for (const row of target.querySelectorAll("fieldset")) {
    const boxes = [...row.querySelectorAll("[type=checkbox]")];
    if (boxes.some((box) => box.checked !== box.hasAttribute("data-standing"))) continue;
    row.querySelectorAll("input").forEach((input) => formData.delete(input.name));
  }
}, true);

// A solo player's news, and the line that says what to do about it, are at the top of a long page.
document.addEventListener("submit", ({ target }) => {
  if (target.matches(".alone")) scrollTo(0, 0);
}, true);
