# Sourced by the other scripts: the packages that Debian and Ubuntu need, and a function that installs them.

# WebKit plays sound through GStreamer.
TO_RUN=(build-essential pkg-config libwebkit2gtk-4.1-dev libdbus-1-dev gstreamer1.0-plugins-good xdg-utils)
TO_TEST=(webkit2gtk-driver xvfb xdotool dbus poppler-utils unzip libfaketime strace openbox wmctrl x11-apps procps)
# Phones, TVs and second desks are played by Chromium.
TO_TEST+=(chromium chromium-driver)
# They stand in for the fonts that Windows and macOS come with.
TO_TEST+=(fonts-noto-core fonts-wqy-microhei)

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
  for tool in cargo npm; do
    command -v "$tool" >/dev/null || { echo "Gyoji needs Rust and Node, and $tool was not found." >&2; exit 1; }
  done
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed for you. See docs/building.md."
    return
  fi

  local missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing these system packages with apt-get: ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
