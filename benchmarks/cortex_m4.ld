/* The MPS2 board has more, but only this much is given out. The stack is lowest, so that
 * overflowing it faults, and the heap has what is left. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 512K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 256K
}
SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) } > FLASH
  .stack (NOLOAD) : { . += 12K; stack_top = .; } > RAM
  .data : { data_start = .; *(.data*) data_end = .; } > RAM AT > FLASH
  data_in_flash = LOADADDR(.data);
  .bss (NOLOAD) : { *(.bss*) *(COMMON) . = ALIGN(8); end = .; } > RAM
  ram_end = ORIGIN(RAM) + LENGTH(RAM);
}
