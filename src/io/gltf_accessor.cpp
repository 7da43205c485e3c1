#include "io/gltf_accessor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <limits>

#include "io/mesh_file.hpp"

namespace gambol {
namespace {

/// Calls `use` with a zero of the component type, if glTF has that type.
template <class Use>
GAMBOL_INLINE double with_type(int type, Use use) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return use(std::int8_t{});
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return use(std::uint8_t{});
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return use(std::int16_t{});
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return use(std::uint16_t{});
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return use(std::uint32_t{});
        case TINYGLTF_COMPONENT_TYPE_FLOAT:
            return use(float{});
        default:
            return 0;
    }
}

}  // namespace

Result<std::string_view> bytes_of(const GltfModel& model, int view) {
    if (Status status = check_index(view, model.bufferViews.size(), "bufferViews"); !status)
        return status.error();
    const tinygltf::BufferView& source = model.bufferViews[view];
    if (Status status = check_index(source.buffer, model.blocks.size(), "buffers"); !status)
        return status.error();
    const std::string_view buffer = model.blocks[source.buffer].bytes;
    if (source.byteOffset + source.byteLength > buffer.size()) {
        return Error{fmt::format(
            "bufferViews[{}] ends at byte {}, but buffers[{}] holds only {}; export or copy it again", view,
            source.byteOffset + source.byteLength, source.buffer, buffer.size())};
    }
    return buffer.substr(source.byteOffset, source.byteLength);
}

Result<Accessor::Array> Accessor::locate(const GltfModel& model, int view, std::size_t offset,
                                         std::size_t count, int type, int width) {
    const auto bytes = bytes_of(model, view);
    if (!bytes) return bytes.error();
    const auto size =
        static_cast<std::size_t>(width * with_type(type, [](auto zero) { return sizeof zero; }));
    if (size == 0) return Error{fmt::format("componentType {} is not 5120 to 5123, 5125 or 5126", type)};
    const std::size_t stated_stride = model.bufferViews[view].byteStride;
    const std::size_t stride = stated_stride != 0 ? stated_stride : size;
    if (stride < size)
        return Error{fmt::format("byteStride {} is less than an element's {} bytes", stride, size)};

    const std::uint64_t end = offset + (count == 0 ? 0 : std::uint64_t{count - 1} * stride + size);
    if (end > bytes->size()) {
        return Error{fmt::format("its {} elements end at byte {}, but bufferViews[{}] holds only {}", count,
                                 end, view, bytes->size())};
    }
    return Array{bytes->data() + offset, count, stride, type};
}

Status Accessor::fill(const GltfModel& model, const tinygltf::Accessor& source, int width) {
    if (tinygltf::GetNumComponentsInType(source.type) != width) {
        return Error{width == 1 ? "its type must be SCALAR" : fmt::format("its type must be VEC{}", width)};
    }
    const int type = source.componentType;
    size_ = source.count;
    if (source.normalized && type != TINYGLTF_COMPONENT_TYPE_FLOAT) {
        unit_ = with_type(type, [](auto zero) { return std::numeric_limits<decltype(zero)>::max(); });
    }
    const auto& sparse = source.sparse;
    if (source.bufferView >= 0 || !sparse.isSparse) {
        const Result<Array> dense = locate(model, source.bufferView, source.byteOffset, size_, type, width);
        if (!dense) return dense.error();
        dense_ = *dense;
    } else if (size_ > longest_gltf_list) {
        return Error{fmt::format("with no bufferView, its count can be at most {}", longest_gltf_list)};
    }
    if (!sparse.isSparse) return {};

    const Result<Array> places = locate(model, sparse.indices.bufferView, sparse.indices.byteOffset,
                                        sparse.count, sparse.indices.componentType, 1);
    if (!places) return places.error();
    const Result<Array> values =
        locate(model, sparse.values.bufferView, sparse.values.byteOffset, sparse.count, type, width);
    if (!values) return values.error();
    sparse_places_ = *places;
    sparse_values_ = *values;
    double last = -1;
    for (std::size_t at = 0; at < places->count; ++at) {
        const double place = places->at(at, 0);
        const bool in_order = place > last && place < static_cast<double>(size_);
        if (!in_order)
            return Error{fmt::format("its sparse indices must increase, and stay below {}", size_)};
        last = place;
    }
    return {};
}

Result<Accessor> Accessor::open(const GltfModel& model, int index, int width) {
    if (Status status = check_index(index, model.accessors.size(), "accessors"); !status)
        return status.error();
    Accessor accessor;
    if (const Status status = accessor.fill(model, model.accessors[index], width); !status) {
        return error_in(fmt::format("accessors[{}]", index), status.error().message);
    }
    return accessor;
}

GAMBOL_INLINE double Accessor::Array::at(std::size_t element, std::size_t component) const {
    return with_type(type, [&](auto value) {
        std::memcpy(&value, data + element * stride + component * sizeof value, sizeof value);
        return value;
    });
}

double Accessor::at(std::size_t element, std::size_t component) const {
    if (sparse_places_.count == 0 && unit_ == 0) return dense_.at(element, component);
    const auto wanted = static_cast<double>(element);
    std::size_t low = 0;
    for (std::size_t high = sparse_places_.count; low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (sparse_places_.at(middle, 0) < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const bool replaced = low < sparse_places_.count && sparse_places_.at(low, 0) == wanted;
    const double value = replaced ? sparse_values_.at(low, component) : dense_.at(element, component);
    return unit_ != 0 ? std::max(value / unit_, -1.0) : value;
}

}  // namespace gambol
