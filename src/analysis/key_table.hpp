// A hash table from 64-bit keys, in one array, so that its size in memory is known.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace gambol::exploring {

/// Spreads each bit over all the others.
inline std::uint64_t mixed(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

/// No key may be 0.
template <class Value>
class KeyTable {
public:
    const Value* find(std::uint64_t key) const {
        const Slot& slot = slots_[place_of(key)];
        return slot.key != 0 ? &slot.value : nullptr;
    }

    /// The key's value, and whether that is new.
    std::pair<Value&, bool> insert(std::uint64_t key, const Value& value = {}) {
        if (2 * (count_ + 1) > slots_.size()) grow();
        Slot& slot = slots_[place_of(key)];
        const bool is_new = slot.key == 0;
        if (is_new) slot = {key, value};
        count_ += is_new ? 1 : 0;
        return {slot.value, is_new};
    }

    template <class Visit>
    void for_each(const Visit& visit) const {
        for (const Slot& slot : slots_) {
            if (slot.key != 0) visit(slot.key, slot.value);
        }
    }

    std::size_t size() const { return count_; }
    std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

private:
    struct Slot {
        std::uint64_t key = 0;
        Value value{};
    };

    std::size_t place_of(std::uint64_t key) const {
        auto place = static_cast<std::size_t>(mixed(key));
        while (true) {
            place &= slots_.size() - 1;
            if (slots_[place].key == key || slots_[place].key == 0) return place;
            ++place;
        }
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.key != 0) slots_[place_of(slot.key)] = slot;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(16);
    std::size_t count_ = 0;
};

}  // namespace gambol::exploring
