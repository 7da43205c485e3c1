// The chunks and buffers of a glTF or GLB file, which tinygltf is not trusted to read.
#include "io/gltf_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "io/gltf_document.hpp"
#include "io/mesh_file.hpp"

namespace gambol {
namespace {

struct Chunks {
    std::string_view json, binary;
};

Result<Chunks> split_chunks(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) return Chunks{bytes, {}};
    constexpr std::size_t file_header = 12, chunk_header = 8;
    const Error cut_short{
        fmt::format("the GLB is cut short or damaged: its {} bytes do not hold what its headers "
                    "state; export or copy it again",
                    bytes.size())};
    if (bytes.size() < file_header + chunk_header) return cut_short;
    if (word_at(bytes, 4) != 2) return Error{"the GLB's version is not 2; export the level as glTF 2.0"};
    if (word_at(bytes, 8) > bytes.size() || word_at(bytes, 8) < file_header) return cut_short;

    Chunks chunks;
    bytes = bytes.substr(file_header, word_at(bytes, 8) - file_header);
    while (bytes.size() >= chunk_header) {
        const std::size_t size = word_at(bytes, 0);
        if (size > bytes.size() - chunk_header) return cut_short;
        if (bytes.substr(4, 4) == "JSON") chunks.json = bytes.substr(chunk_header, size);
        if (bytes.substr(4, 3) == "BIN") chunks.binary = bytes.substr(chunk_header, size);
        bytes.remove_prefix(chunk_header + size);
    }
    return chunks;
}

std::string percent_decoded(std::string_view uri) {
    std::string name;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        const char* digits = uri.data() + at + 1;
        unsigned char code = 0;
        const bool escaped = uri[at] == '%' && at + 2 < uri.size() &&
                             std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        name += escaped ? static_cast<char>(code) : uri[at];
        if (escaped) at += 2;
    }
    return name;
}

Result<std::string> read_buffer_file(const SourceFile& file) {
    if (file.exists()) return file.read(largest_mesh_file);
    return Error{fmt::format("its file {} is missing; keep the two together, or export one .glb",
                             file.path().string())};
}

/// Reads the buffers that are not inside the JSON, within one limit for all, and leaves a stand-in for each.
/// A buffer with no source stays empty: an optional compression leaves such ones, unused.
Result<std::map<std::size_t, std::string>> take_buffers(Json& buffers, std::string_view binary,
                                                        const SourceFile& file) {
    std::map<std::size_t, std::string> taken;
    std::size_t total = 0;
    for (std::size_t at = 0; at < buffers.size(); ++at) {
        const std::string place = fmt::format("buffers[{}]", at), uri = buffers[at].value("uri", "");
        if (uri.starts_with("data:")) continue;
        Result<std::string> bytes = std::string(at == 0 ? binary : "");
        if (!uri.empty()) bytes = read_buffer_file(file.beside(percent_decoded(uri)));
        if (!bytes) return error_in(place, bytes.error().message);
        total += bytes->size();
        if (total > largest_mesh_file) {
            return Error{
                fmt::format("the buffers are too large; the limit is {} MB", largest_mesh_file / megabyte)};
        }
        taken[at] = *std::move(bytes);
        buffers[at] = {{"uri", "data:application/octet-stream;base64,AA=="}, {"byteLength", 1U}};
    }
    return taken;
}

Result<tinygltf::Model> model_of(const Json& document) {
    const std::string text = document.dump();
    tinygltf::Model model;
    std::string error, warning;
    if (tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, text.data(),
                                                 static_cast<unsigned>(text.size()), "")) {
        return model;
    }
    // tinygltf's message would quote all of the data.
    if (error.find("data:") != std::string::npos) {
        return Error{fmt::format("buffers[{}] is damaged; its uri must hold byteLength bytes in base64",
                                 model.buffers.size())};
    }
    constexpr std::size_t longest_cause = 100;
    return error_in("not valid glTF 2.0", error.substr(0, std::min(error.find('\n'), longest_cause)));
}

}  // namespace

Result<tinygltf::Model> parse_gltf(std::string_view bytes, const SourceFile& file) {
    const Result<Chunks> chunks = split_chunks(bytes);
    if (!chunks) return chunks.error();
    Result<Json> document = read_gltf_document(chunks->json);
    if (!document) return document.error();
    const auto buffers = take_buffers((*document)["buffers"], chunks->binary, file);
    if (!buffers) return buffers.error();

    Result<tinygltf::Model> model = model_of(*document);
    if (!model) return model;
    for (const auto& [index, data] : *buffers) model->buffers[index].data.assign(data.begin(), data.end());
    return model;
}

Status check_index(int index, std::size_t count, std::string_view kind) {
    if (index >= 0 && static_cast<std::size_t>(index) < count) return {};
    if (index < 0) return Error{fmt::format("an index into {} is missing", kind)};
    return Error{fmt::format("{}[{}] does not exist; the file has {}, counted from 0", kind, index, count)};
}

const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, const std::string& key) {
    static const tinygltf::Value none;
    const auto found = extensions.find(key);
    return found != extensions.end() ? found->second : none;
}

const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key) {
    return member(object.Get<tinygltf::Value::Object>(), key);
}

}  // namespace gambol
