// Runs before the first paint, so that a chosen theme never flashes the other.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem('tableside.theme') ?? '"system"');
} catch {
  // Storage is refused: the device's own theme stands.
}
