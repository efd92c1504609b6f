/** The element of index.html that has this id. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Shows a message in an alert, or hides the alert if there is none. */
export function showAlert(alert: HTMLElement, message = ''): void {
  alert.textContent = message;
  alert.hidden = message === '';
}

/** Makes a button open a hidden file input. The same file may be chosen again once it has changed. */
export function onFileChosen(button: string, input: string, use: (file: File) => void): void {
  const picker = element<HTMLInputElement>(input);
  element(button).addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    if (picker.files?.length) use(picker.files[0]);
    picker.value = '';
  });
}
