#include "io/gltf_label.hpp"

#include <fmt/format.h>

namespace gambol {
namespace {

/// Calls `use` with the value as TOML's type for it.
template <class Use>
void as_toml(const tinygltf::Value& value, const Use& use);

toml::array list_in(const tinygltf::Value& value) {
    toml::array list;
    for (const tinygltf::Value& element : value.Get<tinygltf::Value::Array>())
        as_toml(element, [&](auto converted) { list.push_back(std::move(converted)); });
    return list;
}

template <class Use>
void as_toml(const tinygltf::Value& value, const Use& use) {
    if (value.IsArray()) return use(list_in(value));
    if (value.IsString()) return use(value.Get<std::string>());
    if (value.IsBool()) return use(value.Get<bool>());
    use(value.GetNumberAsDouble());
}

}  // namespace

toml::table settings_in(const tinygltf::Value& extras) {
    toml::table table;
    for (const auto& entry : member(extras, our_properties).Get<tinygltf::Value::Object>())
        as_toml(entry.second, [&](auto converted) { table.insert(entry.first, std::move(converted)); });
    return table;
}

Result<StatedLabel> label_in(const tinygltf::Value& extras, std::string_view kind) {
    const toml::table settings = settings_in(extras);
    LevelKeys keys(settings, setting_prefix, 1);
    const StatedLabel label = read_label(keys);
    if (Status status = keys.finish(fmt::format("{} setting", kind)); !status) return status.error();
    return label;
}

}  // namespace gambol
