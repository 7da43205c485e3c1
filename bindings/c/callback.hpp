// The callbacks that a thread is inside, and the handles that last for one.
#pragma once

#include "handles.hpp"

namespace gambol::c {

class Callback {
public:
    enum class Purpose : std::uint8_t { bodies, triangles, label, tick_hook, module_hook };

    /// `target` is what its handle stands for, and `world` is the one that is calling back.
    Callback(Purpose purpose, void* target, gambol_world world = 0)
        : purpose_(purpose), target_(target), world_(world), outer_(innermost_), serial_(++last_serial_) {
        innermost_ = this;
    }
    ~Callback() { innermost_ = outer_; }
    Callback(const Callback&) = delete;
    Callback& operator=(const Callback&) = delete;

    std::uint64_t handle() const { return make_handle(kind_for(purpose_), 0, serial_); }

    /// What the handle stands for, if it is the innermost callback's. Otherwise null, and the call fails.
    static void* target_of(Call& call, std::uint64_t handle, Purpose purpose) {
        const Callback* now = innermost_;
        if (now != nullptr && now->handle() == handle && now->purpose_ == purpose) return now->target_;
        refuse_handle(call, handle, kind_for(purpose));
        return nullptr;
    }

    /// The innermost of those that this world has made, if any.
    static const Callback* from(gambol_world world) {
        const Callback* callback = world != 0 ? innermost_ : nullptr;
        while (callback != nullptr && callback->world_ != world) callback = callback->outer_;
        return callback;
    }

    Purpose purpose() const { return purpose_; }
    void* target() const { return target_; }

private:
    static Kind kind_for(Purpose purpose) {
        return purpose == Purpose::module_hook ? Kind::actor : Kind::sink;
    }

    static inline thread_local const Callback* innermost_ = nullptr;
    static inline thread_local std::uint32_t last_serial_ = 0;

    Purpose purpose_;
    void* target_;
    gambol_world world_;
    const Callback* outer_;
    std::uint32_t serial_;
};

}  // namespace gambol::c
