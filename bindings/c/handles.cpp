#include "handles.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <utility>

namespace gambol::c {

/// Each has a cache line, so that worlds on different threads share none.
struct alignas(64) Slot {
    /// The thing's handle, with who holds it in place of the index. So one exchange both checks and holds.
    std::atomic<std::uint64_t> state = 0;
    Thing* thing = nullptr;
    std::uint32_t next_free = 0;
};

namespace {

constexpr std::array kind_names{"thing",  "world",         "mesh", "moveset", "module", "controls",
                                "level",  "body",          "zone", "field",   "object", "character",
                                "camera", "camera volume", "sink", "actor"};

/// In place of a count of readers.
constexpr std::uint64_t being_changed = index_mask;

/// Pages never move or go, so a slot can be read with no lock. They hold four million things.
constexpr std::uint32_t page_size = 512, most_pages = 8192;
std::array<std::atomic<Slot*>, most_pages> pages{};

/// For making, destroying and peeking.
std::mutex table_mutex;
std::uint32_t slots_made = 0;
std::uint32_t first_free = 0;  ///< The list of free slots ends at `slots_made`.

const char* name_of(Kind kind) { return kind_names[static_cast<std::size_t>(kind)]; }

std::uint64_t unheld(std::uint64_t state) { return state & ~std::uint64_t{index_mask}; }

Slot* slot_at(std::uint32_t index) {
    if (index / page_size >= most_pages) return nullptr;
    Slot* page = pages[index / page_size].load(std::memory_order_acquire);
    return page != nullptr ? page + index % page_size : nullptr;
}

/// Null if the call fails.
Slot* acquire(Call& call, std::uint64_t handle, Kind kind, Access access) {
    Slot* slot = kind_in(handle) == kind ? slot_at(index_in(handle)) : nullptr;
    for (std::uint64_t state = unheld(handle); slot != nullptr && unheld(state) == unheld(handle);) {
        const std::uint64_t holders = state & index_mask;
        if (access == Access::read ? holders == being_changed : holders != 0) {
            call.fail(GAMBOL_BUSY,
                      fmt::format("the {} is in use, by the call that this callback came from or by "
                                  "another thread; expected calls to take turns",
                                  name_of(kind)));
            return nullptr;
        }
        const std::uint64_t held = state + (access == Access::read ? 1 : being_changed);
        if (slot->state.compare_exchange_weak(state, held, std::memory_order_acquire)) return slot;
    }
    refuse_handle(call, handle, kind);
    return nullptr;
}

}  // namespace

void refuse_handle(Call& call, std::uint64_t handle, Kind expected) {
    const Kind kind = kind_in(handle);
    const char* const cause = handle == 0          ? "it is 0"
                              : kind == Kind::none ? "gambol never gave it"
                              : kind != expected   ? "it is the handle of another kind of thing, a "
                              : kind >= Kind::sink ? "it is good only in its own callback"
                                                   : "it was destroyed, or never made";
    const char* const other = kind != expected && kind != Kind::none ? name_of(kind) : "";
    call.fail(GAMBOL_STALE, fmt::format("the handle names no {}: {}{}", name_of(expected), cause, other));
}

Hold::Hold(Call& call, std::uint64_t handle, Kind kind, Access access)
    : slot_(acquire(call, handle, kind, access)),
      thing_(slot_ != nullptr ? slot_->thing : nullptr),
      access_(access) {}

Hold::~Hold() {
    if (slot_ == nullptr) return;
    if (access_ == Access::read) {
        slot_->state.fetch_sub(1, std::memory_order_release);
    } else {
        slot_->state.store(unheld(slot_->state.load(std::memory_order_relaxed)), std::memory_order_release);
    }
}

void add_thing(Call& call, Kind kind, std::unique_ptr<Thing> thing, std::uint64_t* handle) {
    const std::lock_guard lock(table_mutex);
    const std::uint32_t index = first_free;
    if (index == most_pages * page_size)
        return call.fail(GAMBOL_NO_MEMORY, "too many things are alive; destroy those that are not needed");
    if (index == slots_made) {
        if (index % page_size == 0) pages[index / page_size] = new Slot[page_size];
        slot_at(index)->next_free = ++slots_made;
    }
    Slot& slot = *slot_at(index);
    first_free = slot.next_free;
    slot.thing = thing.release();
    *handle = make_handle(kind, index, generation_in(slot.state) + 1);
    slot.state = unheld(*handle);
}

gambol_result destroy(const Entry& entry, std::uint64_t handle, Kind kind) {
    return run(entry, [&](Call& call) {
        Slot* slot = handle != 0 ? acquire(call, handle, kind, Access::change) : nullptr;
        if (slot == nullptr) return;
        // It goes after the lock is released.
        const std::unique_ptr<Thing> thing(slot->thing);
        const std::lock_guard lock(table_mutex);
        slot->thing = nullptr;
        slot->state = make_handle(Kind::none, 0, generation_in(handle));
        slot->next_free = std::exchange(first_free, index_in(handle));
    });
}

void peek(Call& call, std::uint64_t handle, Kind kind, Work<const Thing&> work) {
    const std::lock_guard lock(table_mutex);
    const Slot* slot = kind_in(handle) == kind ? slot_at(index_in(handle)) : nullptr;
    if (slot != nullptr && unheld(slot->state) == unheld(handle)) return work(*slot->thing);
    refuse_handle(call, handle, kind);
}

}  // namespace gambol::c
