# shellcheck shell=bash
# Finds or installs the test browsers and their drivers. Call `need_node` first.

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
  export POOLSCOPE_CHROMEDRIVER
}

# Sets POOLSCOPE_FIREFOX and POOLSCOPE_GECKODRIVER, unless the user has.
need_firefox() {
  local browser=$CACHE/firefox-$FIREFOX_VERSION driver=$CACHE/geckodriver-$GECKODRIVER_VERSION
  local browsers=(firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)
  local drivers=(geckodriver "$driver-cargo/bin/geckodriver")
  find_program POOLSCOPE_FIREFOX "${browsers[@]}" ||
    { conda_installed "$browser" && find_program POOLSCOPE_FIREFOX "$browser/bin/FirefoxApp/firefox"; } ||
    { apt_install firefox-esr && find_program POOLSCOPE_FIREFOX firefox-esr; } ||
    { conda_install "$browser" "firefox=$FIREFOX_VERSION" &&
      find_program POOLSCOPE_FIREFOX "$browser"/bin/FirefoxApp/{,Contents/MacOS/}firefox; } ||
    die "The tests need Firefox. Put it on PATH, or its path in POOLSCOPE_FIREFOX."
  find_program POOLSCOPE_GECKODRIVER "${drivers[@]}" ||
    { conda_install "$driver" "geckodriver=$GECKODRIVER_VERSION" &&
      find_program POOLSCOPE_GECKODRIVER "$driver/bin/geckodriver"; } ||
    { cargo_install "$driver-cargo" geckodriver "$GECKODRIVER_VERSION" &&
      find_program POOLSCOPE_GECKODRIVER "${drivers[@]}"; }
}

# Sets POOLSCOPE_WEBKIT_DRIVER. Only apt has WebKitGTK's driver, so elsewhere its test is skipped.
need_webkit() {
  if { has WebKitWebDriver && has Xvfb; } || apt_install webkit2gtk-driver xvfb; then
    POOLSCOPE_WEBKIT_DRIVER=$(command -v WebKitWebDriver)
    export POOLSCOPE_WEBKIT_DRIVER
  else
    say "Without WebKitWebDriver and Xvfb on PATH, the test in WebKit will be skipped."
  fi
}

# find_program VARIABLE CANDIDATE…
# Exports the path of the first that runs. The variable's own value, if it has one, has to.
find_program() {
  local variable=$1 candidate
  shift
  if [ -n "${!variable:-}" ]; then
    [ -n "$(version_of "${!variable}")" ] || die "$variable is set to ${!variable}, which does not run."
    set -- "${!variable}"
  fi
  for candidate in "$@"; do
    if [ -n "$(version_of "$candidate")" ]; then
      export "$variable=$(command -v "$candidate")"
      return
    fi
  done
  return 1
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
