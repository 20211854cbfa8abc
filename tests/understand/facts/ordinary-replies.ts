/** Invented sentences of the kind that fill an agent's everyday replies. None is worth remembering. */
export const ORDINARY = `
All 212 tests pass and the linter is clean.
The build is green again.
The \`Modal\` component now closes on Escape.
The submit button is now disabled while the form is saving.
I added a null check in \`parseUser\` so it no longer throws.
I renamed \`getData\` to \`fetchOrders\` in all 14 files.
I moved the helper into \`utils.ts\` and updated the imports.
I replaced the nested loop with a \`map\` call.
The README now includes a section on installation.
\`formatDate\` takes a Date and returns a string.
The function loops over every row and builds a lookup table.
The server is up on http://localhost:3000.
The migration ran in 4 seconds and touched 1,200 rows.
The deploy to staging finished without errors.
The PR is open at https://github.com/acme/shop/pull/412.
Your branch is 3 commits ahead of main.
The only remaining failure is in \`auth.spec.ts\`.
The API returned a 500 on the second request.
There are 14 call sites, all in \`src/api\`.
The changes are in \`src/server/routes.ts\` and \`src/db/queries.ts\`.
The new tests cover the empty cart and the expired coupon.
The test failed because the fixture file was missing a comma.
The install failed because the registry timed out.
Two tests are skipped because they need a database.
The working tree has uncommitted changes in \`package.json\`.
The bundle is now 212 KB, down from 240 KB.
The query now takes 40 ms instead of 900 ms.
Everything is committed on \`feature/invoices\`.
The logs show three timeouts from the payment service.
The endpoint works with the sample payload.
React re-renders a component whenever its state changes.
PostgreSQL uses MVCC, so readers never block writers.
\`git rebase\` rewrites commits, so the hashes change.
No other files were touched.
The rest of the service is unchanged.
I went with the shorter name.
I decided to split the work into two commits.
The report is saved to \`/tmp/report.html\`.
The CI run is queued behind two other jobs.
Updated \`config.ts\` to use the new option.
The page now loads without the console warning.
The handler doesn't validate the \`id\` parameter.
The type errors in the API client are gone.
The database has 1,204 orders and 88 users.
单测全部通过，lint 也没有报错。
弹窗现在按 Esc 就能关闭。
我在 \`parseUser\` 里加了一个空值判断。
已把 \`getData\` 重命名为 \`fetchOrders\`。
改动都在 \`src/api/user.ts\` 里。
服务已经在 3000 端口跑起来了。
迁移脚本执行完毕，耗时 4 秒。
接口返回了 500，日志里有三次超时。
还有两个用例失败，都在 \`auth.spec.ts\`。
依赖安装失败是因为镜像源超时。
查询耗时从 900ms 降到了 40ms。
报告已保存到 \`/tmp/report.html\`。
其他文件都没有动。
这个函数接收一个日期，返回格式化后的字符串。
Redis 是单线程的，所以命令都是原子执行。
PR 已创建，CI 排队中。
数据库里一共有 1204 条订单。
页面现在可以正常加载了。
已更新 \`config.ts\`，补上了缺少的类型。
訂單頁的型別錯誤都已修正。
登录接口没有校验 \`id\` 参数。
代码已经合并到 main 分支。
`.trim().split("\n");
