# shellcheck shell=bash
# Starts the program, for the checkout's launcher and the package's.

# train KIND CACHE JAVA ROOT: makes a start-up cache from one run of that kind of command.
train() {
  local run=("$3" "${reading[@]}" "${options[@]}" -cp "$classes")
  if [[ $1 == read ]]; then
    "${run[@]}" acrecall.cli.Recall export "$4/traces/format-1.recall" -o "$2.pcapng"
    "${run[@]}" "-XX:AOTCacheOutput=$2" acrecall.cli.Recall info "$2.pcapng"
    rm -f "$2.pcapng"
  else
    "${run[@]}" "-XX:AOTCacheOutput=$2" acrecall.cli.Recall verify "$4/traces/crowd.recall"
  fi
}

# start_up_cache KIND JAVA ROOT BUILD: sets $aot to use a start-up cache, and makes the cache if it is not there.
# A cache is good for one JVM and one set of jars; Java ignores any other, and is then merely slower.
start_up_cache() {
  local kind=$1 java=$2 root=$3 build=$4 folder cache name
  case $OSTYPE in
    darwin*) folder=${HOME:-/tmp}/Library/Caches ;;
    *) folder=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache} ;;
  esac
  folder=${RECALL_CACHE:-$folder/ac-recall}/start
  name=${root//[^[:alnum:]]/_}
  cache=$folder/${name:${#name}>200?-200:0}.$kind.aot
  # A checkout's goes when its build does.
  [[ $build == "$root" ]] || folder=$build cache=$build/$kind.aot
  if [[ ! -e $cache || $build/build.args -nt $cache || $java -nt $cache || $(<"$cache.of") != "$java $build" ]]; then
    mkdir -p "$folder" 2>/dev/null && [[ -w $folder ]] || return 0
    [[ ! -t 2 ]] || echo "recall: making a start-up cache, once" >&2
    train "$kind" "$cache.$$" "$java" "$root" </dev/null >/dev/null 2>&1 || true
    # An empty cache stands for a failure, so that it is not tried on every start.
    : >>"$cache.$$"
    echo "$java $build" >"$cache.of"
    mv -f "$cache.$$" "$cache" 2>/dev/null || return 0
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
  local java=$1 root=$2 build=$3 command options line kind='' wanted=1
  local reading=() aot=() classes="$build/lib/*" runtime=("@$root/.mvn/runtime.args")
  shift 3
  command_of "$@"
  read_jvm_options "$root" "${command/#--*/info}"
  [[ -z ${RECALL_JAVA_OPTS:-} ]] || read -ra options <<<"$RECALL_JAVA_OPTS"
  case $command in
    info | messages | search | --version | --help) kind=read ;;
    replay | state | verify | diff) kind=replay ;;
    # macOS gives windows only to a process's first thread.
    play | view) [[ $OSTYPE != darwin* ]] || runtime+=(-XstartOnFirstThread) ;;
  esac
  # A checkout is rebuilt too often for a cache to pay for the commands that only read.
  [[ $kind == replay || $build == "$root" ]] || wanted=0
  if [[ -n $kind && ${RECALL_AOT:-$wanted} == 1 && -z ${RECALL_JAVA_OPTS:-} ]]; then
    # Only writing a journal needs Java's modules opened, and that costs the cache most of its gain.
    while read -r line; do
      [[ $line == --add-* || $line != -* ]] || reading+=("$line")
    done <"$root/.mvn/runtime.args"
    start_up_cache "$kind" "$java" "$root" "$build"
    runtime=("${reading[@]}" ${aot[@]+"${aot[@]}"})
  fi
  # Java takes the home folder from the list of users, where every other program takes it from here.
  [[ -z ${HOME:-} ]] || runtime+=("-Duser.home=$HOME")
  exec "$java" "${runtime[@]}" "@$build/build.args" "-Drecall.root=$root" "-Drecall.launcher=$root/recall" \
    ${options[@]+"${options[@]}"} -cp "$classes" acrecall.cli.Recall "$@"
}
