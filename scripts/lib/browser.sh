# shellcheck shell=bash
# Finds or installs the test browser and its driver. Call `need_node` first.

# Sets POOLSCOPE_CHROME, unless the user has.
need_chrome() {
  if [ -n "${POOLSCOPE_CHROME:-}" ]; then
    [ -n "$(version_of "$POOLSCOPE_CHROME")" ] ||
      die "POOLSCOPE_CHROME is set to $POOLSCOPE_CHROME, which does not run."
    POOLSCOPE_CHROME=$(command -v "$POOLSCOPE_CHROME")
  else
    find_chrome ||
      { apt_install chromium chromium-driver && find_chrome; } ||
      { download_chrome && find_chrome; } ||
      die "The tests need Chromium or Chrome. Put it on PATH, or its path in POOLSCOPE_CHROME."
  fi
  export POOLSCOPE_CHROME
}

# Sets POOLSCOPE_CHROMEDRIVER, unless the user has. Call `need_chrome` first.
need_chromedriver() {
  local version
  version=$(version_of "$POOLSCOPE_CHROME")
  if [ -n "${POOLSCOPE_CHROMEDRIVER:-}" ]; then
    driver_suits "$POOLSCOPE_CHROMEDRIVER" "$version" ||
      die "POOLSCOPE_CHROMEDRIVER is set to $POOLSCOPE_CHROMEDRIVER, which is not a driver for" \
        "Chrome $version."
    POOLSCOPE_CHROMEDRIVER=$(command -v "$POOLSCOPE_CHROMEDRIVER")
  else
    find_chromedriver "$version" ||
      { has chromium && apt_install chromium-driver && find_chromedriver "$version"; } ||
      { download_chromedriver "$version" && find_chromedriver "$version"; } ||
      die "The tests need ChromeDriver ${version%%.*}. Put it on PATH, or its path in" \
        "POOLSCOPE_CHROMEDRIVER."
  fi
}

find_chrome() {
  local candidate
  for candidate in chromium chromium-browser google-chrome google-chrome-stable \
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' \
    '/Applications/Chromium.app/Contents/MacOS/Chromium' \
    "$CACHE"/playwright/chromium-*/*/chrome \
    "$CACHE"/playwright/chromium-*/*/*.app/Contents/MacOS/*; do
    if [ -n "$(version_of "$candidate")" ]; then
      POOLSCOPE_CHROME=$(command -v "$candidate")
      return
    fi
  done
  return 1
}

# find_chromedriver CHROME_VERSION
find_chromedriver() {
  local candidate
  for candidate in chromedriver "$CACHE"/chromedriver/*/*/chromedriver; do
    if driver_suits "$candidate" "$1"; then
      POOLSCOPE_CHROMEDRIVER=$(command -v "$candidate")
      return
    fi
  done
  return 1
}

# driver_suits DRIVER CHROME_VERSION
# A driver only drives the browser of its own major version.
driver_suits() {
  local version
  version=$(version_of "$1")
  [ "${version%%.*}" = "${2%%.*}" ]
}

# Fails where there is no apt, or it would take a password.
apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n "${as_root[@]}")
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2 || say "apt could not refresh all of its lists."
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >&2
}

download_chrome() {
  say "Downloading Chromium with Playwright into $CACHE/playwright"
  PLAYWRIGHT_BROWSERS_PATH=$CACHE/playwright playwright install --no-shell chromium >&2
}

# download_chromedriver CHROME_VERSION
download_chromedriver() {
  say "Downloading ChromeDriver ${1%%.*} into $CACHE/chromedriver"
  npm exec --yes -- "@puppeteer/browsers@$PUPPETEER_BROWSERS_VERSION" \
    install "chromedriver@${1%%.*}" --path "$CACHE" >&2
}
