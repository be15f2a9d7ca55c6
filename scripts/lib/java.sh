# shellcheck shell=bash
# Finds or installs JDKs and Maven, and builds the player that runs scenarios on them.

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

need_maven() {
  local folder=$CACHE/maven-$MAVEN_VERSION
  if version_at_least "$(version_of mvn)" "${MAVEN_VERSION%.*}"; then return; fi
  conda_installed "$folder" || conda_install "$folder" "maven=$MAVEN_VERSION" ||
    die "Maven ${MAVEN_VERSION%.*} is needed. Install it, or to have it installed put a conda client on PATH."
  PATH=$folder/bin:$PATH
}

# need_player JDK_FOLDER SPRING_RELEASE
# Leaves player.jar in target/jvm/spring-RELEASE, beside `lib`, a link to its libraries.
need_player() {
  with_lock "$CACHE/player.lock" build_player "$@"
}

build_player() {
  local jdk=$1 spring=$2 boot=$BOOT_4_VERSION sources=tests/jvm/java out libraries wanted
  if [ "$spring" = 6 ]; then boot=$BOOT_3_VERSION sources="$sources tests/jvm/java-spring-6"; fi
  out=$ROOT/target/jvm/spring-$spring
  libraries=$CACHE/spring-boot-$boot-$(checksum tests/jvm/pom.xml | cut -d' ' -f1)
  [ -f "$libraries/.complete" ] || fetch_libraries "$jdk" "$boot" "$libraries"
  # shellcheck disable=SC2086
  wanted="$(checksum $sources tests/jvm/java-25) $libraries"
  if stamp_matches "$out/.built" "$wanted"; then return; fi
  say "Building the player for Spring Boot $boot"
  rm -rf "$out"
  mkdir -p "$out/classes"
  ln -s "$libraries" "$out/lib"
  compile_player "$jdk" "$out" "$sources" --release 17
  compile_player "$jdk" "$out" tests/jvm/java-25 --release 25 --enable-preview
  "$jdk/bin/jar" --create --file "$out/player.jar" -C "$out/classes" .
  printf '%s\n' "$wanted" >"$out/.built"
}

# compile_player JDK_FOLDER OUT_FOLDER SOURCE_FOLDERS JAVAC_OPTION…
compile_player() {
  local jdk=$1 out=$2 sources=$3
  # Inline concatenation needs no bootstrapping, which would delay a task's first step.
  # shellcheck disable=SC2086
  (cd "$ROOT" && find $sources -name '*.java' -exec "$jdk/bin/javac" "${@:4}" -parameters \
    -proc:none -XDstringConcat=inline -cp "$out/classes:$out/lib/*" -d "$out/classes" {} + >&2) ||
    die "The player did not compile."
}

# fetch_libraries JDK_FOLDER BOOT_VERSION FOLDER [POM]
fetch_libraries() {
  local jdk=$1 boot=$2 folder=$3 pom=${4:-tests/jvm/pom.xml}
  need_maven
  say "Fetching Spring Boot $boot into $folder"
  JAVA_HOME=$jdk mvn --batch-mode --quiet --file "$ROOT/$pom" \
    -Dmaven.repo.local="$CACHE/maven-repository" -Dboot.version="$boot" \
    -DoutputDirectory="$folder" \
    "org.apache.maven.plugins:maven-dependency-plugin:$MAVEN_DEPENDENCY_PLUGIN_VERSION:copy-dependencies" \
    >&2 || die "Maven could not fetch Spring Boot $boot."
  touch "$folder/.complete"
}
