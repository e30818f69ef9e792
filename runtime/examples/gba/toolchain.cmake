# A Game Boy Advance cartridge with no C library; link start.s into it. On Debian: gcc-arm-none-eabi.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(GBA ON)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=arm7tdmi -mthumb -O2 -ffreestanding -ffunction-sections -fdata-sections")
set(CMAKE_ASM_FLAGS_INIT -mcpu=arm7tdmi)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostdlib -Wl,--gc-sections -T \"${CMAKE_CURRENT_LIST_DIR}/cartridge.ld\"")
set(CMAKE_C_STANDARD_LIBRARIES -lgcc) # for division, which the CPU lacks
set(CMAKE_EXECUTABLE_SUFFIX_C .elf)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
