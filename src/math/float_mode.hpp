// A host may run its threads with denormals flushed to zero, as linking with fast math does. That changes
// results, so gambol's arithmetic runs under the standard mode.
#pragma once

#include <cstdint>

#if defined(__SSE__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace gambol {

/// Holds the thread in the standard floating-point mode while it lives.
class StandardFloatMode {
public:
    StandardFloatMode() : host_(read()) {
        if (differs()) write(standard);
    }
    ~StandardFloatMode() {
        if (differs()) write(host_);
    }
    StandardFloatMode(const StandardFloatMode&) = delete;
    StandardFloatMode& operator=(const StandardFloatMode&) = delete;

private:
#if defined(__SSE__) || defined(_M_X64)
    static constexpr std::uint64_t standard = 0x1F80, controls = 0xFFC0;
    static std::uint64_t read() { return _mm_getcsr(); }
    static void write(std::uint64_t mode) { _mm_setcsr(static_cast<unsigned>(mode)); }
#elif defined(__aarch64__)
    static constexpr std::uint64_t standard = 0, controls = ~std::uint64_t{0};
    static std::uint64_t read() {
        std::uint64_t mode = 0;
        asm volatile("mrs %0, fpcr" : "=r"(mode));
        return mode;
    }
    static void write(std::uint64_t mode) { asm volatile("msr fpcr, %0" : : "r"(mode)); }
#else
    static constexpr std::uint64_t standard = 0, controls = 0;
    static std::uint64_t read() { return 0; }
    static void write(std::uint64_t /*mode*/) {}
#endif

    bool differs() const { return (host_ & controls) != standard; }

    std::uint64_t host_;
};

}  // namespace gambol
