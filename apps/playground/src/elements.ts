/** The element of index.html that has this id. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Shows a message in an alert, or hides the alert if there is none. */
export function showAlert(alert: HTMLElement, message = ''): void {
  alert.textContent = message;
  alert.hidden = message === '';
}
