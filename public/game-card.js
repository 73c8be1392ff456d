// Marks each game that this device knows as its card is parsed, so that the home page never flashes a newcomer's.
customElements.define(
  'game-card',
  class extends HTMLElement {
    connectedCallback() {
      try {
        const known = ['played', 'lessons-won'].flatMap((name) =>
          JSON.parse(localStorage.getItem(`tableside.${name}`)),
        );
        this.toggleAttribute('data-known', known.includes(this.dataset.game));
      } catch {
        // Storage is refused: every game is new.
      }
    }
  },
);
