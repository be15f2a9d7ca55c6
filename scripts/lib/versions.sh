# shellcheck shell=bash disable=SC2034
# The versions that the set-up installs. Libraries are pinned by Cargo.lock and package-lock.json.

# Any patch of this release will do, but no other release, since Clippy's lints change.
RUST_VERSION=1.100.1
# Threads need unstable options and the standard library's source. This is the newest compiler for
# which conda-forge has that source, so the code must build with it too.
WASM_RUST_VERSION=1.96.0
# Exactly the version of the wasm-bindgen crate in crate/Cargo.toml.
WASM_BINDGEN_VERSION=0.2.132
# A newer copy of these that is already on PATH will do.
WASM_PACK_VERSION=0.14.0
BINARYEN_VERSION=121
# Installed only where Node is missing, or is of an older release.
NODE_VERSION=26.10.0
# Downloads a ChromeDriver where no package manager has one.
PUPPETEER_BROWSERS_VERSION=3.3.3
# Installed only where they are missing, and Firefox only where apt cannot.
FIREFOX_VERSION=157.0
GECKODRIVER_VERSION=0.37.1
# For scripts/check-distribution.
ACTIONLINT_VERSION=1.7.12
MKDOCS_VERSION=1.6.1
# The comparison with real JVMs. Any build of the same feature release on the machine will do.
JDK_VERSIONS="17.0.18 21.0.10 25.0.2"
# Installed only where Maven is missing, or is of an older release.
MAVEN_VERSION=3.10.3
MAVEN_DEPENDENCY_PLUGIN_VERSION=3.11.0
# For Spring 6 and for Spring 7.
BOOT_3_VERSION=3.5.16
BOOT_4_VERSION=4.2.0
