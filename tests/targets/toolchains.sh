# shellcheck shell=bash disable=SC2034,SC2317
# How to build and run a program for each target. `use_target NAME` sets:
#
#   cc, for_speed, for_size   the compiler; its options for each goal
#   strict                    its options for generated code, under which it must print nothing
#   for_tests                 its options for the test's own code
#   board                     the sources that start a program and print for it
#   link OBJECT...            makes a program in the current folder, from files that end in .$object
#   run                       runs it, and prints what it prints
#   sizes OBJECT...           prints their bytes of ROM and of RAM
#   imports OBJECT...         prints the C names that they need, but for the compiler's own helpers

targets=(host cortex-m0 gba rv32i m68k avr z80 gameboy 6502)
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
harness=$root/tests/targets/harness boards=$root/tests/targets/boards
runners=$root/build-targets
patience=(timeout 100)

build_runner() {
    mkdir -p "$runners"
    cc -O2 "$root/tests/targets/emulators/$1.c" "${@:2}" -o "$runners/$1"
}

# compile SOURCE OPTION...
compile() {
    local name=${1##*/}
    "${cc[@]}" -I"$harness" "${@:2}" -c -o "${name%.*}.$object" "$1"
}

# use_gcc PREFIX OPTION...
use_gcc() {
    prefix=$1 object=o
    cc=("${prefix}gcc" "${@:2}") for_speed=(-O2) for_size=(-Os)
    strict=(-std=c89 -ffreestanding -pedantic -Wall -Wextra -Wconversion -Wshadow)
    libraries=(-nostdlib -lgcc) in_ram='^\.s?(data|bss)' in_rom='^\.(text|s?rodata|data\.rel\.ro|progmem)'
    link() { "${cc[@]}" -Wl,--gc-sections "$@" "${libraries[@]}" -o program; }
    sizes() {
        "${prefix}size" -A "$@" | IN_ROM=$in_rom IN_RAM=$in_ram awk '
            $1 ~ ENVIRON["IN_ROM"] { rom += $2; next }
            $1 ~ ENVIRON["IN_RAM"] { ram += $2 }
            END { print rom + 0, ram + 0 }'
    }
    imports() { "${prefix}nm" -u "$@" | awk '$1 == "U" && ($2 !~ /^_/ || $2 ~ /mem/) { print $2 }'; }
}

use_arm() {
    use_gcc arm-none-eabi- -mcpu="$1" -mthumb -ffreestanding -ffunction-sections -fdata-sections
}

use_sdcc() {
    object=rel
    cc=(sdcc -m"$1") for_speed=(--opt-code-speed) for_size=(--opt-code-size) strict=(--std-c89)
    sizes() {
        local rom=0 ram=0 area size
        while read -r _ area _ size _; do
            case $area in _CODE | _HOME) rom=$((rom + 0x$size)) ;; *) ram=$((ram + 0x$size)) ;; esac
        done < <(grep -h '^A ' "$@")
        echo "$rom $ram"
    }
    imports() { awk '$1 == "S" && $3 ~ /^Ref/ && ($2 ~ /^_[^_]/ || $2 ~ /mem|str|mulsint2slong/) { print substr($2, 2) }' "$@"; }
}

use_cc65() {
    object=o
    cc=(cl65 -t sim6502) for_speed=(-Oirs) for_size=(-Or) strict=(--standard c99)
    link() { "${cc[@]}" -o program "$@"; }
    sizes() {
        od65 --dump-segsize "$@" |
            awk '$1 ~ /^(CODE|RODATA):/ { rom += $2; next } $2 ~ /^[0-9]+$/ { ram += $2 } END { print rom, ram }'
    }
    imports() { od65 --dump-imports "$@" | sed -n 's/.*Name: *"_\(.*\)"/\1/p'; }
}

use_target() {
    for_tests=()
    case $1 in
    host)
        use_gcc ""
        # Binding symbols late would take more stack than the program does.
        board=("$boards/hosted.c") libraries=("-Wl,-z,now")
        run() { "${patience[@]}" "$@" ./program; }
        ;;
    cortex-m0)
        use_arm cortex-m0
        board=("$boards/cortex_m0.s") libraries+=(-T "$boards/cortex_m0.ld")
        run() {
            "${patience[@]}" qemu-system-arm -M microbit -nodefaults -display none -kernel program "$@" \
                -chardev file,id=output,path=output -semihosting-config enable=on,chardev=output && cat output
        }
        ;;
    gba)
        use_arm arm7tdmi
        board=("$root/runtime/examples/gba/start.s" "$boards/gba.c")
        libraries+=(-T "$root/runtime/examples/gba/cartridge.ld")
        run() {
            "${prefix}objcopy" -O binary program program.gba
            printf '%s\n' finish "$@" | "$runners/run_mgba" program.gba
        }
        ;;
    rv32i)
        use_gcc riscv64-unknown-elf- -march=rv32i -mabi=ilp32 -ffreestanding
        board=("$boards/rv32i.s") libraries+=("-Wl,--no-warn-rwx-segments")
        run() { "${patience[@]}" qemu-riscv32 program; }
        ;;
    m68k)
        use_gcc m68k-linux-gnu- -m68000 -ffreestanding
        board=("$boards/m68000.s" "$boards/m68000_arithmetic.c") libraries=(-nostdlib -static)
        run() { "${patience[@]}" qemu-m68k -cpu m68000 program; }
        ;;
    avr)
        use_gcc avr- -mmcu=atmega644p
        # __flash is a GNU extension, and .rodata is copied to RAM.
        strict+=(-std=gnu99 -Waddr-space-convert) in_ram='^\.(data|bss|rodata)' in_rom='^\.(text|progmem)'
        board=("$boards/avr.c") libraries=()
        run() { "${patience[@]}" "$runners/run_simavr" atmega644p program; }
        ;;
    z80)
        use_sdcc z80
        board=("$boards/z80.c")
        link() { "${cc[@]}" --data-loc 0xE000 "$@" -o program.ihx; }
        run() {
            printf 'run\nquit\n' | "${patience[@]}" sz80 -I 'if=rom[0xDFFF],out=output' program.ihx >log && cat output
        }
        ;;
    gameboy)
        use_sdcc sm83
        board=("$boards/gameboy.c") for_tests=(--codeseg TEST --constseg TEST)
        link() {
            "${cc[@]}" --data-loc 0xC000 -Wl-b_TEST=0xA000 "$@" -o program.ihx
            ! grep -q '^:..[89]' program.ihx || { echo 'the pack outgrew 32 KiB' && return 1; }
            makebin -Z -yt 0x1A -yo 4 -ya 1 program.ihx program.gb
        }
        run() { echo finish | "$runners/run_mgba" program.gb; }
        ;;
    6502)
        use_cc65
        board=("$boards/hosted.c")
        run() { "${patience[@]}" sim65 "$@" program; }
        ;;
    *)
        echo "There is no target $1. Choose from: ${targets[*]}" >&2
        exit 2
        ;;
    esac
}

# Compiles the board and the harness into the current folder.
compile_harness() {
    local source
    for source in "${board[@]}"; do
        compile "$source" "${for_speed[@]}"
    done
    compile "$harness/harness.c" "${for_speed[@]}" "${for_tests[@]}"
}
