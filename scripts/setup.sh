# shellcheck shell=bash
# Finds what AC Recall needs from the machine. What is missing is installed where that takes no
# password, and on a terminal only after a yes. Otherwise, and always under RECALL_NO_INSTALL=1, the
# command is printed.

own_jdk=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/ac-recall/jdk-25
own_lavapipe=${own_jdk%/*}/lavapipe-26

say() { printf 'recall: %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
may_install() { [[ ${RECALL_NO_INSTALL:-} != 1 ]]; }

# confirm COMMAND: asks where someone is there to answer, whichever stream has been redirected.
confirm() {
  local answer
  [[ -t 0 || -t 1 || -t 2 ]] || return 0
  { printf 'recall: something that it needs is missing. Run "%s"? [y/N] ' "$1" >/dev/tty &&
    read -r answer </dev/tty; } 2>/dev/null && [[ $answer == [yY] || $answer == [yY][eE][sS] ]]
}

# In the C locale, Java cannot open a file whose name is not ASCII.
if [[ $OSTYPE == linux* && ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} =~ ^(C|POSIX)$ ]]; then
  export LC_ALL=C.UTF-8
fi

# package_command APT DNF PACMAN: prints the command that installs this system's packages.
package_command() {
  if has apt-get; then
    echo "apt-get update && apt-get install -y --no-install-recommends $1"
  elif has dnf; then
    echo "dnf install -y $2"
  elif has pacman; then
    echo "pacman -S --needed --noconfirm $3"
  fi
}

# as_root COMMAND: runs it if that needs no password.
as_root() {
  local sudo=
  [[ -n $1 ]] && may_install || return 1
  if ((EUID != 0)); then
    has sudo && sudo -n true 2>/dev/null || return 1
    sudo="sudo -n"
  fi
  confirm "${sudo:+sudo }$1" || return 1
  say "running: $1"
  $sudo env DEBIAN_FRONTEND=noninteractive sh -c "$1" </dev/null >&2
}

# advise WHAT COMMAND
advise() {
  if [[ -n $2 ]]; then
    say "$1 is missing. Install it with: sudo sh -c '$2'"
  else
    say "$1 is missing. Install it with this system's package manager."
  fi
}

# need WHAT TEST APT DNF PACMAN
need() {
  local command
  if [[ $OSTYPE != linux* ]] || $2; then return 0; fi
  command=$(package_command "$3" "$4" "$5")
  if as_root "$command" && $2; then return 0; fi
  advise "$1" "$command"
  return 1
}

# is_jdk FOLDER VERSIONS: reads the release file, which is quicker than starting Java.
is_jdk() {
  local pattern="JAVA_VERSION=\"($2)[\".-]"
  [[ -x $1/bin/javac && -r $1/release && $(<"$1/release") =~ $pattern ]]
}

find_java() {
  local versions home on_path
  if is_jdk "${JAVA_HOME:-}" 25; then return 0; fi
  on_path=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  for versions in 25 '2[6-9]|[3-9][0-9]'; do
    for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" "$own_jdk/lib/jvm" \
      /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
      {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
      {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
      "${HOME:-}"/{.jdks,.sdkman/candidates/java}/*; do
      if is_jdk "$home" "$versions"; then
        JAVA_HOME=$home
        return 0
      fi
    done
  done
  return 1
}

# Sets JAVA_HOME, or exits.
need_java() {
  local command conda
  export JAVA_HOME
  if find_java; then return 0; fi
  for conda in micromamba mamba conda; do
    if has $conda && may_install && confirm "$conda create -p $own_jdk -c conda-forge openjdk=25"; then
      say "installing JDK 25 from conda-forge into $own_jdk"
      $conda create -q -y -p "$own_jdk" -c conda-forge openjdk=25 </dev/null >&2 || true
      if find_java; then return 0; fi
    fi
  done
  command=$(package_command openjdk-25-jdk-headless java-25-openjdk-devel jdk-openjdk)
  # Debian 12 and its like have no such package.
  if has apt-get && ! apt-cache show openjdk-25-jdk-headless >/dev/null 2>&1; then command=; fi
  if as_root "$command" && find_java; then return 0; fi
  if [[ -n $command ]]; then
    advise "JDK 25" "$command"
  elif has brew; then
    say "JDK 25 is missing. Install it with: brew install openjdk@25"
  else
    say "JDK 25 is missing. Set JAVA_HOME to one, or install it with:" \
      "micromamba create -y -p '$own_jdk' -c conda-forge openjdk=25"
  fi
  exit 2
}

has_vulkan() {
  [[ -n ${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-} ]] && return 0
  { compgen -G '/usr/share/vulkan/icd.d/*.json' || compgen -G '/etc/vulkan/icd.d/*.json' ||
    compgen -G '/usr/local/share/vulkan/icd.d/*.json'; } >/dev/null &&
    [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) == *libvulkan.so.1* ]]
}

need_vulkan() {
  need "A Vulkan driver" has_vulkan "libvulkan1 mesa-vulkan-drivers" \
    "vulkan-loader mesa-vulkan-drivers" "vulkan-icd-loader vulkan-swrast"
}

has_validation() { compgen -G '/usr/share/vulkan/explicit_layer.d/*khronos_validation*' >/dev/null; }

need_validation() {
  need "Vulkan's validation layer" has_validation vulkan-validationlayers \
    vulkan-validation-layers vulkan-validation-layers
}

has_lavapipe() {
  compgen -G "$own_lavapipe/share/vulkan/icd.d/*.json" >/dev/null &&
    compgen -G "$own_lavapipe/share/vulkan/explicit_layer.d/*.json" >/dev/null
}

# A software driver with descriptor indexing, which every GPU has and Debian 12's lavapipe lacks.
need_lavapipe() {
  local conda packages=(mesa-lavapipe=26 vulkan-validation-layers)
  [[ $OSTYPE == linux* ]] || return 1
  for conda in micromamba mamba conda; do
    if ! has_lavapipe && has $conda && may_install &&
      confirm "$conda create -p $own_lavapipe -c conda-forge ${packages[*]}"; then
      say "installing lavapipe from conda-forge into $own_lavapipe"
      $conda create -q -y -p "$own_lavapipe" -c conda-forge "${packages[@]}" </dev/null >&2 || true
    fi
  done
  if has_lavapipe; then return 0; fi
  say "a newer lavapipe is missing, so the path that GPUs take may go untested. Install it with:" \
    "micromamba create -y -p '$own_lavapipe' -c conda-forge ${packages[*]}"
  return 1
}

# The window's test starts an X server of its own, whatever the desktop.
has_display() { [[ $OSTYPE != linux* ]] || { has Xvfb && has xdotool; }; }

need_display() {
  need "Xvfb with xdotool" has_display "xvfb xauth xdotool" \
    "xorg-x11-server-Xvfb xorg-x11-xauth xdotool" "xorg-server-xvfb xorg-xauth xdotool"
}
