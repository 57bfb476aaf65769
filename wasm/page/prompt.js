// A real text field, for the system's keyboards and input methods.

// Resolves to the text, or to null if the player cancels.
function askText(title, value) {
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const field = make("input", { value, maxLength: 200, autocomplete: "off", autocapitalize: "off", spellcheck: false });
  const [cancel, accept] = [make("button", {}, say("cancel")), make("button", { className: "primary" }, say("ok"))];
  const dialog = make("dialog", { id: "prompt", ariaLabel: title }, make("label", {}, title, field), cancel, accept);

  // The game listens on the window, and would take letters for moves.
  for (const type of ["keydown", "pointerdown", "pointerup", "wheel"]) dialog.addEventListener(type, (event) => event.stopPropagation());
  // The tap that has opened the dialog ends in a click, which is not meant for it.
  let touched = false;
  dialog.addEventListener("pointerdown", () => (touched = true));
  const closeOnClick = (answer) => (event) => (touched || event.detail === 0) && dialog.close(answer);
  cancel.onclick = closeOnClick("");
  accept.onclick = closeOnClick("ok");
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault();
    dialog.close("ok");
  };

  document.body.append(dialog);
  dialog.showModal();
  field.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue ? field.value : null);
    };
  });
}
