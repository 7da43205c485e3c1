// One call from C: its checks, its failure, and the lists and text that it gives back.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string_view>

#include "gambol/conventions.hpp"
#include "gambol/gambol.h"

/// Names the function for its errors, with the pointers that must not be null.
#define GAMBOL_NEEDS(...) (::gambol::c::Entry{__func__, #__VA_ARGS__, {__VA_ARGS__}})
#define GAMBOL_CALL (::gambol::c::Entry{__func__, "", {}})

namespace gambol::c {

struct Entry {
    const char* function;
    const char* names;  ///< Of the pointers, with commas between them.
    std::initializer_list<const void*> pointers;
};

/// A world's conventions, ready for use.
struct Space {
    Conversion inward, outward;
};

/// Only its first failure counts. True until then.
class Call {
public:
    explicit Call(const Entry& entry) : function_(entry.function) {
        if (std::ranges::count(entry.pointers, nullptr) > 0) refuse_null(entry);
    }

    explicit operator bool() const { return result_ == GAMBOL_OK; }
    gambol_result result() const { return result_; }

    void fail(gambol_result result, std::string_view cause);
    void fail(const Error& error);
    /// Takes on the failure of a Status or a Result, and says whether all is still well.
    template <class Outcome>
    bool accept(const Outcome& outcome) {
        if (!outcome) fail(outcome.error());
        return static_cast<bool>(*this);
    }

    /// The item of a batch that a failure is to name.
    void set_item(std::size_t item) { item_ = item; }

    /// Empty if the array is missing.
    template <class Item>
    std::span<Item> array(const char* name, Item* items, std::size_t count) {
        if (items != nullptr || count == 0) return {items, count};
        refuse_array(name, count);
        return {};
    }

    /// Sets the count of a list, and says whether its items are to be written.
    bool has_room(const void* items, std::uint32_t capacity, std::uint32_t* count, std::size_t needed);
    void give_bytes(std::span<const std::byte> content, void* bytes, std::uint32_t capacity,
                    std::uint32_t* count);
    void give_text(const Result<std::string>& content, char* text, std::uint32_t capacity,
                   std::uint32_t* count);

    const Conversion& in() const { return space_->inward; }
    const Conversion& out() const { return space_->outward; }
    void set_space(const Space& space) { space_ = &space; }

private:
    static constexpr Space own_space{};
    static constexpr std::size_t no_item = ~std::size_t{0};

    void refuse_null(const Entry& entry);
    void refuse_array(const char* name, std::size_t count);

    const char* function_;
    const Space* space_ = &own_space;
    std::size_t item_ = no_item;
    gambol_result result_ = GAMBOL_OK;
};

/// Refers to a lambda, so that what surrounds every call is compiled once.
template <class... Arguments>
class Work {
public:
    template <class Lambda>
    Work(const Lambda& lambda)
        : lambda_(&lambda), run_([](const void* held, Arguments... arguments) {
              (*static_cast<const Lambda*>(held))(arguments...);
          }) {}

    void operator()(Arguments... arguments) const { run_(lambda_, arguments...); }

private:
    const void* lambda_;
    void (*run_)(const void*, Arguments...);
};

/// Lets no exception out. False if there was one.
template <class Action>
bool guard([[maybe_unused]] Call& call, const Action& action) {
#ifdef __cpp_exceptions
    try {
        action();
    } catch (const std::bad_alloc&) {
        call.fail(GAMBOL_NO_MEMORY, "out of memory");
        return false;
    } catch (...) {
        call.fail(GAMBOL_INVALID, "an exception was thrown; no callback may throw");
        return false;
    }
#else
    action();
#endif
    return true;
}

/// Does the work, unless a pointer is missing.
gambol_result run(const Entry& entry, Work<Call&> work);

/// A copy that lasts as long as the process. Equal text gives the same pointer.
const char* lasting(std::string_view text);

inline std::string_view text_of(const char* text) { return text != nullptr ? text : ""; }

}  // namespace gambol::c
