/* The conformance program on a Cortex-M4 with no heap for the core, and the model in flash. Files
 * are read from the emulator's working folder. cortex_m4.py builds it, with cortex_m4.ld. */
#define CONFORMANCE_NO_MAIN
#include "conformance.c"

#define CORE_BYTES (222 * 1024)
#define MOST_EVENTS 64
#define FLOAT_ACCESS (*(volatile uint32_t *)0xE000ED88)

__asm__(".section .rodata\n.balign 8\nmodel:\n.incbin \"decision.bin\"\nmodel_end:\n.text");
extern char model[], model_end[], stack_top[], data_in_flash[], data_start[], data_end[];
extern char end[], ram_end[];
void initialise_monitor_handles(void);

static unsigned char memory[CORE_BYTES];

/* The conformance program's own heap. */
void *_sbrk(ptrdiff_t bytes) {
    static char *top = end;
    return bytes > ram_end - top ? (void *)-1 : (top += bytes) - bytes;
}

static void start(void) {
    FLOAT_ACCESS |= 0xF << 20;
    memset(data_start, 0, (size_t)(end - data_start));
    memcpy(data_start, data_in_flash, (size_t)(data_end - data_start));
    initialise_monitor_handles();
    runner r = {.folder = ".", .model = model, .model_bytes = (size_t)(model_end - model)};
    r.options = (edgeuq_options){.max_events = MOST_EVENTS,
                                 .in_place = 1,
                                 .fixed_rate = 1,
                                 .memory = memory,
                                 .memory_bytes = sizeof memory};
    exit(run_vectors(&r));
}

static void fault(void) { _Exit(3); }

__attribute__((section(".vectors"), used)) static const struct {
    char *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {start, fault, fault}};
