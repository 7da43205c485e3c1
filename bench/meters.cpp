#include "meters.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <ctime>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gambol::bench {
namespace {

std::atomic<std::uint64_t>& allocation_count() {
    static std::atomic<std::uint64_t> count;
    return count;
}

void* allocate(std::size_t size, std::align_val_t alignment = {}) noexcept {
    allocation_count().fetch_add(1, std::memory_order_relaxed);
    const std::size_t boundary = std::max(static_cast<std::size_t>(alignment), alignof(std::max_align_t));
    void* block = nullptr;
    return posix_memalign(&block, boundary, std::max<std::size_t>(size, 1)) == 0 ? block : nullptr;
}

void* or_throw(void* block) { return block != nullptr ? block : throw std::bad_alloc(); }

}  // namespace

double cpu_ns() { return static_cast<double>(std::clock()) * 1e9 / CLOCKS_PER_SEC; }

double heap_bytes() {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

std::uint64_t allocations() { return allocation_count().load(std::memory_order_relaxed); }

}  // namespace gambol::bench

// The standard library builds its array forms on these.
using gambol::bench::allocate, gambol::bench::or_throw;
void* operator new(std::size_t size) { return or_throw(allocate(size)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
    return or_throw(allocate(size, alignment));
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t) noexcept { std::free(block); }
void operator delete(void* block, std::align_val_t) noexcept { std::free(block); }
void operator delete(void* block, std::size_t, std::align_val_t) noexcept { std::free(block); }
