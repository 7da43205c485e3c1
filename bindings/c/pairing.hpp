// Between C's structs and C++'s. Each `pair` says once which fields match, and serves in both directions.
#pragma once

#include <concepts>
#include <optional>
#include <vector>

#include "gambol/controls.hpp"
#include "handles.hpp"

namespace gambol::c {

/// The type, const or not.
template <class Type, class Plain>
concept Is = std::same_as<std::remove_const_t<Type>, Plain>;

template <class Value>
concept LivesInAWorld = kind_of<Value>
>= Kind::body;

/// The values of an enum that C may give: from 0 to `last`.
struct Choices {
    const char* type;
    std::int32_t last;
};
constexpr Choices choices_of(Axis /*type*/) { return {"gambol_axis", GAMBOL_AXIS_MINUS_Z}; }
constexpr Choices choices_of(Surface /*type*/) { return {"gambol_surface", GAMBOL_SURFACE_LAVA}; }
constexpr Choices choices_of(Rig /*type*/) { return {"gambol_rig", GAMBOL_RIG_FIRST_PERSON}; }
constexpr Choices choices_of(Interpolation /*type*/) {
    return {"gambol_interpolation", GAMBOL_INTERPOLATION_CUBIC};
}
constexpr Choices choices_of(ZoneKind /*type*/) { return {"gambol_zone_kind", GAMBOL_ZONE_PATH}; }
constexpr Choices choices_of(ZoneShape /*type*/) { return {"gambol_zone_shape", GAMBOL_ZONE_SHAPE_SPHERE}; }
constexpr Choices choices_of(FieldShape /*type*/) { return {"gambol_field_shape", GAMBOL_FIELD_WIRE}; }
constexpr Choices choices_of(Animation /*type*/) { return {"gambol_animation", GAMBOL_ANIMATION_CHEER}; }
constexpr Choices choices_of(PropertyKind /*type*/) {
    return {"gambol_property_kind for a custom module", GAMBOL_PROPERTY_BUTTON};
}
constexpr Choices choices_of(Unit /*type*/) { return {"gambol_unit", GAMBOL_UNIT_TURN_RATE}; }
constexpr Choices choices_of(Cap::Phase /*type*/) { return {"gambol_cap_phase", GAMBOL_CAP_RETURNING}; }
constexpr Choices choices_of(MoveKey /*type*/) { return {"gambol_move_key", GAMBOL_KEY_RIGHT}; }

void refuse_choice(Call& call, Choices choices, std::int32_t value);
void refuse_bits(Call& call, std::uint32_t bits);

/// From C. What it refuses fails the call.
class Reader {
public:
    explicit Reader(Call& call) : call_(&call) {}

    template <class Plain, class Value>
    void operator()(const Plain& plain, Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            constexpr Choices choices = choices_of(Value{});
            if (plain < 0 || plain > choices.last) return refuse_choice(*call_, choices, plain);
            value = static_cast<Value>(plain);
        } else if constexpr (std::same_as<Value, std::uint16_t>) {
            value = static_cast<Value>(plain);
            if (value != plain) refuse_bits(*call_, plain);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            value = plain;
        } else if constexpr (std::same_as<Plain, const char*>) {
            value = text_of(plain);
        } else if constexpr (LivesInAWorld<Value>) {
            if (kind_in(plain) != kind_of<Value> && plain != 0) refuse_handle(*call_, plain, kind_of<Value>);
            value = {index_in(plain), generation_in(plain)};
        } else if constexpr (kind_of<Value> != Kind::none) {
            value = plain != 0 ? copy_of<Value>(*call_, plain) : Value{};
        } else {
            pair(*this, plain, value);
        }
    }

    template <class Plain, class Value>
    void optional(bool has, const Plain& plain, std::optional<Value>& value) {
        if (has) (*this)(plain, value.emplace());
    }

    template <class Plain, class Value>
    void list(const char* name, const Plain* items, std::uint32_t count, std::vector<Value>& values) {
        const std::span<const Plain> given = call_->array(name, items, count);
        values.resize(given.size());
        for (std::size_t at = 0; at < given.size(); ++at) (*this)(given[at], values[at]);
    }

    Call& call() const { return *call_; }

private:
    Call* call_;
};

/// To C. Lists and owned things are only ever written as defaults, which have none.
struct Writer {
    template <class Plain, class Value>
    void operator()(Plain& plain, const Value& value) {
        if constexpr (std::is_enum_v<Value> || std::is_arithmetic_v<Value>) {
            plain = static_cast<Plain>(value);
        } else if constexpr (std::same_as<Plain, const char*>) {
            plain = lasting(value);
        } else if constexpr (LivesInAWorld<Value>) {
            plain = value != Value{} ? make_handle(kind_of<Value>, value.index, value.generation) : 0;
        } else if constexpr (kind_of<Value> != Kind::none) {
            plain = 0;
        } else {
            pair(*this, plain, value);
        }
    }

    template <class Plain, class Value>
    void optional(bool& has, Plain& plain, const std::optional<Value>& value) {
        has = value.has_value();
        (*this)(plain, value.value_or(Value{}));
    }

    template <class Plain, class Value>
    void list(const char* /*name*/, const Plain*& items, std::uint32_t& count,
              const std::vector<Value>& /*values*/) {
        items = nullptr;
        count = 0;
    }
};

/// With no change of conventions.
template <class Value, class Plain>
Value read(Call& call, const Plain& plain) {
    Value value{};
    Reader{call}(plain, value);
    return value;
}

template <class Plain, class Value>
void write(Plain& plain, const Value& value) {
    Writer{}(plain, value);
}

/// In gambol's conventions.
template <class Value, class Plain>
Value take(Call& call, const Plain& plain) {
    Value value = read<Value>(call, plain);
    if (!call.in().changes_nothing()) call.in().apply(value);
    return value;
}

/// In the host's conventions, if they bear on it.
template <class Plain, class Value>
void give(Call& call, Plain& plain, const Value& value) {
    if constexpr (requires(Value copy) { call.out().apply(copy); }) {
        if (!call.out().changes_nothing()) return write(plain, call.out()(value));
    }
    write(plain, value);
}

template <class Plain, class Value>
void give(Call& call, Plain& plain, const Result<Value>& result) {
    if (call.accept(result)) give(call, plain, *result);
}

/// The outputs of a call that ends in (items[], capacity, *count).
template <class Plain, class Values>
void give_list(Call& call, const Values& values, Plain* items, std::uint32_t capacity, std::uint32_t* count) {
    if (!call.has_room(static_cast<void*>(items), capacity, count, std::size(values))) return;
    for (const auto& value : values) give(call, *items++, value);
}

/// For an output that the caller may not want.
template <class Plain, class Value>
void give_if_wanted(Call& call, Plain* plain, const Value& value) {
    Plain unwanted{};
    give(call, plain != nullptr ? *plain : unwanted, value);
}

inline Vec3 vector_of(const gambol_vec3& plain) { return {plain.x, plain.y, plain.z}; }
inline Vec3 take_point(const Call& call, const gambol_vec3& plain) {
    return call.in().point(vector_of(plain));
}

}  // namespace gambol::c
