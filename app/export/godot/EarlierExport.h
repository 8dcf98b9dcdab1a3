#pragma once

// What an export into a Godot project takes over from the one before, so that the user's work there stays attached.

#include "app/export/godot/NodeNames.h"

namespace standee::godot {

/// The names of the nodes in each scene file, from one export to the next.
class NameHistory {
public:
    explicit NameHistory(const ExportOptions& options);

    const RecordedNames& earlier(const std::string& sceneFile) { return m_earlier[sceneFile]; }
    /// Adds a loss for each path that has changed, and for each that is gone while a scene of the user's builds on it.
    void update(const std::string& sceneFile, const Scene& scene, RecordedNames names, std::vector<Loss>& losses);
    /// `files` are those of the scenes' folder.
    void addRecord(ExportFiles& files) const;

private:
    /// By the path of a node in the scene file: a scene of the user's that adds to that node, or changes it or
    /// something below it.
    std::map<std::string, std::string> usesOf(const std::string& sceneFile) const;

    const ExportOptions& m_options;
    std::map<std::string, RecordedNames> m_earlier, m_present;
};

/// Gives each of `files` the UID that Godot 4 gave the file that it replaces. Import settings that already have all of
/// ours stay as they are.
void keepResourceIds(ExportFiles& files, const std::filesystem::path& output);

} // namespace standee::godot
