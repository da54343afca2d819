// Applies light or dark before anything is painted.
const THEME_KEY = "tantalizer.theme.1";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  let chosen = null;
  try {
    chosen = localStorage.getItem(THEME_KEY);
  } catch {
    // Storage is blocked, so the system decides.
  }
  document.documentElement.dataset.theme = chosen ?? (prefersDark.matches ? "dark" : "light");
}

applyTheme();
prefersDark.addEventListener("change", applyTheme);
