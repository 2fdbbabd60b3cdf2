# shellcheck shell=bash
# How the scripts in this folder install programs.

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/pentacade-ci"
export TOOLS

# install_debian PACKAGE...
install_debian() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -Wf '${Status}' "$package" 2>&1) == *" installed" ]] || missing+=("$package")
    done
    if ((${#missing[@]})); then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            "${missing[@]}" >/dev/null
    fi
}

# install_conda FOLDER PACKAGE...: from conda-forge, unless the folder has just these already.
install_conda() {
    local folder=$1
    shift
    [[ -f $folder/installed && $(<"$folder/installed") == "$*" ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "$* must come from conda-forge; install micromamba, and run this again." >&2
        return 1
    fi
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$@"
    echo "$*" >"$folder/installed"
}
