#pragma once

#include <yaml-cpp/yaml.h>

namespace ringside {

/// As YAML::LoadAll(), but it also throws YAML::Exception for a short text that would use up the memory: one
/// with a stray comma, which yaml-cpp 0.7 reads as endless empty documents, or whose aliases repeat too much.
std::vector<YAML::Node> yamlDocuments(const std::string& text);

} // namespace ringside
