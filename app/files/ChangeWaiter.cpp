#include "app/files/ChangeWaiter.h"

#include <map>
#include <thread>
#include <utility>

namespace standee {
namespace {

using FileStamps = std::map<std::filesystem::path, FileStamp>;

FileStamps stampsAfterAWhile(FileStamps stamps) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    for (auto& entry : stamps)
        entry.second = FileStamp::of(entry.first);
    return stamps;
}

} // namespace

void repeatOnEachChange(const std::function<std::set<std::filesystem::path>()>& work) {
    for (FileStamps beforeWork;;) {
        const int64_t start = std::filesystem::file_time_type::clock::now().time_since_epoch().count();
        FileStamps asRead;
        for (const std::filesystem::path& file : work()) {
            // A file that was written during the work may have been read before that, so it counts as changed.
            const FileStamp now = FileStamp::of(file);
            asRead[file] = beforeWork.contains(file)             ? beforeWork.at(file)
                           : now.exists() && now.written > start ? FileStamp()
                                                                 : now;
        }
        FileStamps earlier = asRead;
        for (beforeWork = stampsAfterAWhile(earlier); beforeWork == asRead || beforeWork != earlier;)
            earlier = std::exchange(beforeWork, stampsAfterAWhile(beforeWork));
    }
}

} // namespace standee
