// tinygltf passes over values of the wrong type, recurses through any extras, and fails on a bad image or
// camera. So it is given a checked copy of only those parts of the document that shape the level.
#include "io/gltf_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "io/gltf_file.hpp"

namespace gambol {
namespace {

/// The parts that are kept, by example: 0 is a whole number, 0.5 is any number, and null is custom
/// properties.
constexpr std::string_view outline = R"({
  "asset": {"version": ""},
  "extensionsRequired": [""],
  "scene": 0,
  "scenes": [{"name": "", "extras": null, "nodes": [0]}],
  "animations": [{"name": "", "channels": [{"sampler": 0, "target": {"node": 0, "path": ""}}],
                  "samplers": [{"input": 0, "output": 0, "interpolation": ""}]}],
  "nodes": [{"name": "", "extras": null, "mesh": 0, "children": [0],
             "matrix": [0.5], "translation": [0.5], "rotation": [0.5], "scale": [0.5],
             "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0, "ROTATION": 0, "SCALE": 0}}}}],
  "meshes": [{"name": "", "extras": null,
              "primitives": [{"attributes": {"POSITION": 0}, "indices": 0, "material": 0, "mode": 0,
                              "extensions": {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}}}]}],
  "materials": [{"name": "", "extras": null}],
  "accessors": [{"bufferView": 0, "byteOffset": 0, "componentType": 0, "normalized": false, "count": 0, "type": "",
                 "sparse": {"count": 0, "indices": {"bufferView": 0, "byteOffset": 0, "componentType": 0},
                            "values": {"bufferView": 0, "byteOffset": 0}}}],
  "bufferViews": [{"buffer": 0, "byteOffset": 0, "byteLength": 0, "byteStride": 0}],
  "buffers": [{"uri": "", "byteLength": 0}]
})";

/// The starts of the names of required extensions that are read, or that leave geometry alone.
constexpr std::array<std::string_view, 13> accepted_extensions{
    draco_extension, instancing_extension, "KHR_mesh_quantization", "KHR_materials_",
    "KHR_texture_",  "EXT_texture_",       "MSFT_texture_",         "KHR_lights_",
    "EXT_lights_",   "KHR_technique",      "KHR_animation_",        "KHR_xmp",
    "EXT_materials_"};

/// Our settings are at most lists of lists.
constexpr int deepest_setting = 2;

/// tinygltf would cut a whole number down to 32 bits with a sign, and drop what is empty.
Json setting_of(const Json& value, int depth) {
    if (value.is_number()) return value.get<double>();
    if (value.is_string() || value.is_boolean()) return value;
    if (!value.is_array() || value.empty() || depth == 0) return value.type_name();
    Json list = Json::array();
    for (const Json& element : value) list.push_back(setting_of(element, depth - 1));
    return list;
}

Json properties_of(const Json& extras) {
    Json sorted = Json::object();
    if (!extras.is_object()) return sorted;
    for (const auto& entry : extras.items()) {
        const std::string key = lower_case(trimmed(entry.key()));
        if (key.starts_with(setting_prefix)) {
            sorted[our_properties][key.substr(setting_prefix.size())] =
                setting_of(entry.value(), deepest_setting);
        } else {
            sorted[host_properties][entry.key()] = extra_text(entry.value());
        }
    }
    return sorted;
}

/// An error starts with the path to the value, such as ".nodes[3].mesh".
Status copy_parts(Json& from, const Json& example, Json& to);

Status copy_members(Json& from, const Json& example, Json& to) {
    to = Json::object();
    for (const auto& part : example.items()) {
        const auto found = from.find(part.key());
        if (found == from.end()) continue;
        if (const Status copied = copy_parts(*found, part.value(), to[part.key()]); !copied) {
            return Error{fmt::format(".{}{}", part.key(), copied.error().message)};
        }
    }
    return {};
}

Status copy_elements(Json& from, const Json& example, Json& to) {
    if (from.size() > longest_gltf_list) {
        return Error{fmt::format(" has {} entries; the limit is {}", from.size(), longest_gltf_list)};
    }
    to = Json::array();
    for (std::size_t at = 0; at < from.size(); ++at) {
        if (const Status copied = copy_parts(from[at], example[0], to[at]); !copied) {
            return Error{fmt::format("[{}]{}", at, copied.error().message)};
        }
    }
    return {};
}

Status copy_parts(Json& from, const Json& example, Json& to) {
    if (example.is_null()) {
        to = properties_of(from);
    } else if (example.is_number_integer()) {
        constexpr int highest = std::numeric_limits<int>::max();
        const double value = from.is_number() ? from.get<double>() : -1;
        if (value < 0 || value > highest || value != std::floor(value)) {
            return Error{fmt::format(" must be a whole number from 0 to {}", highest)};
        }
        to = static_cast<unsigned>(value);
    } else if (example.is_number() ? !from.is_number() : from.type() != example.type()) {
        return Error{
            fmt::format(" must be a JSON {}, and not a JSON {}", example.type_name(), from.type_name())};
    } else if (example.is_structured()) {
        return example.is_object() ? copy_members(from, example, to) : copy_elements(from, example, to);
    } else {
        to = std::move(from);
    }
    return {};
}

Result<Json> parse_geometry(std::string_view text) {
    Result<Json> parsed = parse_json(text);
    if (!parsed) return error_in("neither GLB nor valid JSON", parsed.error().message);
    Json whole = *std::move(parsed), geometry;
    const Json::json_pointer version("/asset/version");
    if (!whole.contains(version) || !whole[version].is_string() ||
        !whole[version].get<std::string>().starts_with("2.")) {
        return Error{"asset.version is not \"2.0\"; export the level as glTF 2.0"};
    }
    if (const Status copied = copy_members(whole, Json::parse(outline), geometry); !copied) {
        return Error{copied.error().message.substr(1)};
    }
    return geometry;
}

Status check_extensions(Json& document) {
    for (const Json& required : document["extensionsRequired"]) {
        const auto name = required.get<std::string>();
        if (std::ranges::none_of(accepted_extensions, [&](auto start) { return name.starts_with(start); })) {
            return Error{
                fmt::format("it requires the extension {}, which gambol does not read; export it without "
                            "that, uncompressed or with Draco",
                            in_quotes(name))};
        }
    }
    return {};
}

Status prepare_primitives(Json& document) {
    for (std::size_t mesh = 0; mesh < document["meshes"].size(); ++mesh) {
        for (Json& primitive : document["meshes"][mesh]["primitives"]) {
            if (!primitive.contains("attributes")) {
                return Error{
                    fmt::format("meshes[{}] has a primitive with no attributes; it needs a POSITION", mesh)};
            }
            // Draco's indices have no buffer view, which tinygltf accepts only out of its sight.
            if (primitive.contains("indices") && primitive["extensions"].contains(draco_extension)) {
                primitive["extensions"][draco_extension]["indices"] = primitive["indices"];
                primitive.erase("indices");
            }
        }
    }
    return {};
}

/// A channel with no node animates something else, by an extension, and tinygltf would refuse it.
void drop_other_channels(Json& document) {
    for (Json& animation : document["animations"]) {
        if (!animation.contains("channels")) continue;
        std::erase_if(animation["channels"].get_ref<Json::array_t&>(),
                      [](Json& channel) { return !channel["target"].contains("node"); });
    }
}

}  // namespace

Result<Json> read_gltf_document(std::string_view text) {
    Result<Json> document = parse_geometry(text);
    if (!document) return document;
    if (Status status = check_extensions(*document); !status) return status.error();
    if (Status status = prepare_primitives(*document); !status) return status.error();
    drop_other_channels(*document);
    return document;
}

}  // namespace gambol
