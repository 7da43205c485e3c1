// A folder for one test's files, removed with it.
#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <string>
#include <string_view>

class Scratch {
public:
    Scratch() { std::filesystem::create_directories(folder_); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code unknown;
        std::filesystem::remove_all(folder_, unknown);
    }

    const std::filesystem::path& folder() const { return folder_; }

    /// Makes any folders that the name has.
    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        std::filesystem::path path = folder_ / name;
        std::filesystem::create_directories(path.parent_path());
        std::filesystem::remove(path);  // Some file systems wait for the disk when a file is overwritten.
        std::ofstream(path, std::ios::binary) << bytes;
        return path;
    }

    std::string read(const std::string& name) const {
        std::ifstream stream(folder_ / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(stream), {}};
    }

private:
    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / ("gambol-test-" + std::to_string(std::random_device()()));
};
