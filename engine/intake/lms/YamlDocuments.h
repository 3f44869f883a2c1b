#pragma once

#include <yaml-cpp/yaml.h>

namespace ringside {

/// As YAML::LoadAll(), which in yaml-cpp 0.7 reads a stray comma as empty documents until memory runs out.
/// Throws YAML::Exception for that too.
std::vector<YAML::Node> yamlDocuments(const std::string& text);

} // namespace ringside
