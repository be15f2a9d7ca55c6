# shellcheck shell=bash
# Finds or installs JDKs.

# need_jdk RELEASE
# Exports the JDK's folder, as POOLSCOPE_JDK_21 for 21. Set that yourself to choose one.
need_jdk() {
  local release=$1 variable=POOLSCOPE_JDK_$1 home version
  for home in "${!variable:-}" "${JAVA_HOME:-}" /usr/lib/jvm/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    if [ -x "$home/bin/javac" ] && grep -qs "^JAVA_VERSION=\"${release}[.\"]" "$home/release"; then
      export "$variable=$home"
      return
    fi
  done
  for version in $JDK_VERSIONS; do
    if [ "${version%%.*}" = "$release" ]; then break; fi
  done
  home=$CACHE/openjdk-$version
  conda_installed "$home" || conda_install "$home" "openjdk=$version" ||
    die "JDK $release is needed. Set $variable to its folder, or to have it installed put a" \
      "conda client (micromamba, mamba or conda) on PATH."
  export "$variable=$home/lib/jvm"
}
