// It compiles only while the header keeps all that layout.inc records: each constant, size, member
// and prototype. `bindings/generate layout` writes those lines. Add new ones, and change none.
#include <ledge/ledge.h>

#include <stddef.h>

#define JOINED(a, b) a##b
#define NAMED(line) JOINED(holds_on_line_, line)
#define HOLDS(truth) typedef char NAMED(__LINE__)[(truth) ? 1 : -1];

#define CONSTANT(name, value) HOLDS((name) == (value))
#define SIZE(type, size) HOLDS(sizeof(type) == (size))
#define LEAST_SIZE(type, size) HOLDS(sizeof(type) >= (size))
#define MEMBER(type, name, member_type, offset)                                                    \
    HOLDS(offsetof(type, name) == (offset) &&                                                      \
          __builtin_types_compatible_p(__typeof__(((type*)0)->name), member_type))

#include "layout.inc"
