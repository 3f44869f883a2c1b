#include "store/ImportRows.h"

namespace ringside {

void insertImports(const Database& database, const std::vector<Import>& imports) {
    Statement insertFile = database.prepare("INSERT INTO set_aside SELECT max(id), ?, ?, ?, ? FROM imports");
    for (const Import& import : imports) {
        database.run("INSERT INTO imports VALUES (NULL, ?, ?, ?)",
                     {import.name, import.layout, import.students});
        for (const SetAsideFile& file : import.setAside)
            insertFile.run({file.student, file.path, keyOf(file.reason), storedValue(file.detail)});
    }
}

std::vector<Import> selectImports(const Database& database) {
    std::vector<Import> imports;
    Statement file = database.prepare(
        "SELECT student, path, reason, detail FROM set_aside WHERE import = ? ORDER BY rowid");
    for (Statement row = database.run("SELECT id, name, layout, students FROM imports ORDER BY id");
         row.next();) {
        Import& import = imports.emplace_back(Import{row.text(1), row.text(2), row.integer(3)});
        for (file.run({row.integer(0)}); file.next();)
            import.setAside.push_back(
                {file.text(0), file.text(1), setAsideFromKey(file.text(2)), file.message(3)});
    }
    return imports;
}

} // namespace ringside
