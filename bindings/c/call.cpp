#include "call.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cstring>
#include <limits>
#include <mutex>
#include <set>

#include "gambol/gambol.hpp"

namespace gambol::c {
namespace {

/// It has room for a list of every valid name, and is never allocated, so that it can tell of a lack of
/// memory.
thread_local std::array<char, 2048> last_error{};

void set_last_error(std::initializer_list<std::string_view> pieces) {
    std::size_t size = 0;
    for (const std::string_view piece : pieces) {
        std::size_t length = std::min(piece.size(), last_error.size() - 1 - size);
        const auto splits_a_character = [&] { return (piece[length] & 0xC0) == 0x80; };
        while (length > 0 && length < piece.size() && splits_a_character()) --length;
        size += piece.copy(&last_error[size], length);
    }
    last_error[size] = '\0';
}

const std::string& kept_copy(std::string_view text) {
    static std::mutex mutex;
    // Never destroyed, since a host's own destructors may still call.
    static auto& copies = *new std::set<std::string, std::less<>>;
    const std::lock_guard lock(mutex);
    const auto found = copies.find(text);
    return *(found != copies.end() ? found : copies.emplace(text).first);
}

}  // namespace

void Call::fail(gambol_result result, std::string_view cause) {
    if (result_ != GAMBOL_OK) return;
    result_ = result;
    fmt::basic_memory_buffer<char> place;
    if (item_ != no_item) fmt::format_to(fmt::appender(place), "item {}: ", item_);
    set_last_error({function_, ": ", {place.data(), place.size()}, cause});
}

void Call::fail(const Error& error) {
    // The world says this of every handle that names nothing.
    const bool is_stale = error.message.ends_with("it was removed, or never added");
    fail(is_stale ? GAMBOL_STALE : GAMBOL_INVALID, error.message);
}

void Call::refuse_null(const Entry& entry) {
    std::string_view names = entry.names;
    for (const auto* pointer = entry.pointers.begin(); *pointer != nullptr; ++pointer)
        names.remove_prefix(names.find(' ') + 1);
    result_ = GAMBOL_INVALID;
    set_last_error({function_, ": `", names.substr(0, names.find(',')), "` is null"});
}

void Call::refuse_array(const char* name, std::size_t count) {
    fail(GAMBOL_INVALID, fmt::format("`{}` is null, but its count is {}", name, count));
}

bool Call::has_room(const void* items, std::uint32_t capacity, std::uint32_t* count, std::size_t needed) {
    if (needed > std::numeric_limits<std::uint32_t>::max()) fail(GAMBOL_TOO_SMALL, "the list is too long");
    if (!*this) return false;
    *count = static_cast<std::uint32_t>(needed);
    if (items != nullptr && needed > capacity)
        fail(GAMBOL_TOO_SMALL, fmt::format("the capacity is {}; expected at least {}", capacity, needed));
    return items != nullptr && *this;
}

void Call::give_bytes(std::span<const std::byte> content, void* bytes, std::uint32_t capacity,
                      std::uint32_t* count) {
    if (has_room(bytes, capacity, count, content.size())) std::memcpy(bytes, content.data(), content.size());
}

void Call::give_text(const Result<std::string>& content, char* text, std::uint32_t capacity,
                     std::uint32_t* count) {
    if (accept(content))
        give_bytes(std::as_bytes(std::span(content->c_str(), content->size() + 1)), text, capacity, count);
}

gambol_result run(const Entry& entry, Work<Call&> work) {
    Call call(entry);
    if (call) guard(call, [&] { work(call); });
    return call.result();
}

const char* lasting(std::string_view text) {
    if (text.empty()) return "";
    // The names of states and events come on every frame, and from the same addresses. They take no lock.
    constexpr std::size_t prime_count = 509;
    static std::array<std::atomic<const std::string*>, prime_count> recent{};
    auto& slot = recent[reinterpret_cast<std::uintptr_t>(text.data()) % prime_count];
    const std::string* copy = slot.load(std::memory_order_acquire);
    if (copy == nullptr || *copy != text) slot.store(copy = &kept_copy(text), std::memory_order_release);
    return copy->c_str();
}

}  // namespace gambol::c

using namespace gambol::c;

const char* gambol_last_error() { return last_error.data(); }
const char* gambol_version() { return gambol::version(); }

gambol_result gambol_check_version(uint32_t major, uint32_t minor) {
    return run(GAMBOL_CALL, [&](Call& call) {
        // Any minor version may change a struct.
        if (major == GAMBOL_VERSION_MAJOR && minor == GAMBOL_VERSION_MINOR) return;
        call.fail(GAMBOL_UNSUPPORTED,
                  fmt::format("the program was built for gambol {}.{}, and the library is {}", major, minor,
                              gambol::version()));
    });
}
