// Checked reading of a glTF's binary data.
#pragma once

#include <cstddef>
#include <string_view>

#include "io/gltf_file.hpp"

namespace gambol {

/// The bytes of a buffer view.
Result<std::string_view> bytes_of(const GltfModel& model, int view);

/// An accessor whose every element is known to lie within its buffer. It copies nothing.
class Accessor {
public:
    /// Refuses one whose elements do not have `width` components.
    static Result<Accessor> open(const GltfModel& model, int index, int width);

    std::size_t size() const { return size_; }
    /// With sparse data and normalisation applied.
    double at(std::size_t element, std::size_t component = 0) const;

private:
    struct Array {
        const char* data = nullptr;
        std::size_t count = 0, stride = 0;
        int type = 0;
        double at(std::size_t element, std::size_t component) const;
    };

    static Result<Array> locate(const GltfModel& model, int view, std::size_t offset, std::size_t count,
                                int type, int width);
    Status fill(const GltfModel& model, const tinygltf::Accessor& source, int width);

    std::size_t size_ = 0;
    double unit_ = 0;  ///< The stored value that stands for 1, if they are normalised.
    Array dense_, sparse_places_, sparse_values_;
};

}  // namespace gambol
