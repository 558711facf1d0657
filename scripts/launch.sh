# shellcheck shell=bash
# Starts the program, for the checkout's launcher and the package's.

# Sets $aot to use a start-up cache, and makes the cache if it is not there. The cache
# is good for one JVM and one set of jars; Java ignores any other, and is then merely slower.
start_up_cache() {
  local java=$1 root=$2 build=$3 folder cache name
  case $OSTYPE in
    darwin*) folder=${HOME:-/tmp}/Library/Caches ;;
    *) folder=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache} ;;
  esac
  folder=${RECALL_CACHE:-$folder/ac-recall}/start
  name=${root//[^[:alnum:]]/_}
  cache=$folder/${name:${#name}>200?-200:0}.aot
  if [[ ! -e $cache || $build/build.args -nt $cache || $java -nt $cache || $(<"$cache.of") != "$java $build" ]]; then
    mkdir -p "$folder" 2>/dev/null && [[ -w $folder ]] || return 0
    [[ ! -t 2 ]] || echo "recall: making a start-up cache, once" >&2
    local run=("$java" "${reading[@]}" "${options[@]}" -cp "$classes") work=$cache.$$
    # An empty cache stands for a failure, so that it is not tried on every start.
    { "${run[@]}" acrecall.cli.Recall export "$root/traces/format-1.recall" -o "$work.pcapng" &&
      "${run[@]}" "-XX:AOTCacheOutput=$work" acrecall.cli.Recall info "$work.pcapng"; } </dev/null >/dev/null 2>&1 || : >"$work"
    rm -f "$work.pcapng"
    echo "$java $build" >"$cache.of"
    mv -f "$work" "$cache" 2>/dev/null || return 0
  fi
  [[ -s $cache ]] || return 0
  aot=("-XX:AOTCache=$cache" '-Xlog:aot*=off' '-Xlog:cds*=off')
}

# command_of ARGUMENTS...: sets $command. A launcher's arguments, or none, start a play.
command_of() {
  while [[ ${1:-} == --debug ]]; do shift; done
  case ${1:-} in
    --help | --version) command=$1 ;;
    "" | -*) command=play ;;
    *) command=$1 ;;
  esac
}

# read_jvm_options ROOT COMMAND: sets $options.
read_jvm_options() {
  local name rest
  options=()
  while read -r name rest; do
    [[ $name != "$2" ]] || read -ra options <<<"$rest"
  done <"$1/scripts/jvm-options.txt"
}

# launch JAVA ROOT BUILD ARGUMENTS...
launch() {
  local java=$1 root=$2 build=$3 command options line
  local reading=() aot=() classes="$build/lib/*" runtime=("@$root/.mvn/runtime.args")
  shift 3
  command_of "$@"
  read_jvm_options "$root" "${command/#--*/info}"
  [[ -z ${RECALL_JAVA_OPTS:-} ]] || read -ra options <<<"$RECALL_JAVA_OPTS"
  case $command in
    info | messages | state | verify | diff | search | --version | --help)
      if [[ ${RECALL_AOT:-1} == 1 && -z ${RECALL_JAVA_OPTS:-} ]]; then
        # Only writing a journal needs Java's modules opened, and that costs the cache most of its gain.
        while read -r line; do
          [[ $line == --add-* || $line != -* ]] || reading+=("$line")
        done <"$root/.mvn/runtime.args"
        start_up_cache "$java" "$root" "$build"
        runtime=("${reading[@]}" ${aot[@]+"${aot[@]}"})
      fi
      ;;
    # macOS gives windows only to a process's first thread.
    play | view) [[ $OSTYPE != darwin* ]] || runtime+=(-XstartOnFirstThread) ;;
  esac
  # Java takes the home folder from the list of users, where every other program takes it from here.
  [[ -z ${HOME:-} ]] || runtime+=("-Duser.home=$HOME")
  exec "$java" "${runtime[@]}" "@$build/build.args" "-Drecall.root=$root" "-Drecall.launcher=$root/recall" \
    ${options[@]+"${options[@]}"} -cp "$classes" acrecall.cli.Recall "$@"
}
