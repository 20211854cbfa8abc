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
Done. The users endpoint now returns 404 when the id is unknown.
I've updated the migration and it applies cleanly on a fresh database.
The staging deploy is in progress and the API pods are restarting.
All three services are on the latest commit.
The worker processed 4,310 jobs overnight with no failures.
The Docker image is 412 MB after the change.
I switched to the \`main\` branch and pulled the latest changes.
I moved the \`UserCard\` component into its own file.
Replaced the hard-coded string with a constant in \`config.ts\`.
The config file is in place and the service starts.
The build failed because I ran it from the wrong directory.
The first attempt failed because the port was already in use, so I restarted it and it works now.
CI was red because the runner ran out of disk; a re-run fixed it.
I decided to split the work into two commits.
I went with a simple \`for\` loop here.
I chose the name \`retryCount\` to match the other fields.
The API returned 200 for all five requests.
The database is seeded with 50 sample users.
The new endpoint is covered by \`orders.test.ts\`.
Only \`package.json\` and the lockfile are affected.
The remaining two errors come from \`legacy/report.py\`.
The search page now shows a message when there are no results.
The export now includes the customer's phone number.
The backup is saved in \`backups/2024-05-01.sql\`.
Step 3 of the migration is complete, and the orders table has been copied.
The release branch is now even with main.
The cache has been cleared and the server restarted.
Dependencies are installed and the project builds.
The query now runs in 40 ms instead of 900 ms.
The bundle went from 1.2 MB to 800 KB.
The staging database is empty at this point.
The logs contain no errors since the restart.
Every call site now passes the new argument.
All imports now use the \`@/\` alias in the files I touched.
The PR has two approvals and is waiting on CI.
The package is published as version 1.4.2.
I upgraded lodash from 4.17.20 to 4.17.21.
I merged main into the feature branch and resolved the conflicts by keeping both changes.
Fixed the lint errors by running the formatter.
Fixed the failing test by updating the expected value.
The type error came from a stale \`.tsbuildinfo\` file.
Turns out the tests were already there.
The warning was caused by an unused import.
The session list is sorted by date in the screenshot.
The auth module has 12 files and about 1,800 lines.
I read through the payment service and found nothing unusual.
The request goes through the handler and then hits the mock.
The script is saved as \`scripts/cleanup.sh\` and is executable.
The container is healthy and listens on port 8080 locally.
The job is queued behind two other builds.
Production is unaffected.
The API key in \`.env\` is expired.
The old code is kept in a stash.
The settings page now uses the shared \`Card\` component.
The login form now validates the email field on blur.
The error is logged and the request continues.
Three of the five endpoints are migrated to the new client.
Half of the tables are converted to the new schema.
The index is created and the query plan uses it.
I deliberately left the other files alone.
Nothing else in the repo depends on it.
The diff is limited to the billing module.
The changes are all in the \`api\` package.
The migration file is generated and named \`0042_add_status.sql\`.
The server responds with the expected JSON.
The token refresh works end to end on staging.
We are on step 4 of 6.
We dropped from 31 failures to 2.
I picked the first of the two fixes.
The rebase is finished and the history is linear.
Version is bumped to 2.3.1 in \`package.json\`.
The test database was reset before the run.
The feature flag is turned on in my local config.
The staging cluster has 3 nodes up.
The webhook fired twice during the check.
The docs site is rebuilt and deployed.
All translations are synced.
The list endpoint now also returns \`updatedAt\`.
The dashboard now loads the user's avatar from the profile response.
The CSV has 14 columns and every row has an id.
Here's the summary: the service is deployed to staging and the smoke test passed.
The results are written to \`out/results.json\`.
The two configs are identical.
I removed the debug logging from the worker.
I converted the callbacks in \`upload.js\` to async/await.
I split the long test into three smaller ones.
The duplicate entry was removed from the routes table.
The model finished training after 12 epochs with a loss of 0.31.
Validation accuracy is 91.4% on the new checkpoint.
The firmware is flashed and the board boots.
The app launches on the iOS simulator.
Terraform reports 2 resources to add and none to destroy.
The certificate on staging has been renewed.
The lockfile is regenerated with pnpm 9.
The audit shows 3 low-severity vulnerabilities in dev dependencies.
The timeout was due to a slow network on this machine.
The API is unchanged, so no callers need updating.
Each of the four handlers has a test now.
The schema and the types are back in agreement.
The first batch of records is uploaded to the bucket.
改好了，用户接口在 id 不存在时现在返回 404。
迁移文件已生成，在空库上执行没有问题。
预发环境正在部署，API 的 Pod 在重启。
三个服务都已经是最新提交。
队列昨晚处理了 4310 个任务，没有失败。
改完之后 Docker 镜像是 412 MB。
我切换到 main 分支并拉取了最新代码。
我把 \`UserCard\` 组件移到了单独的文件里。
已把硬编码的字符串替换成 \`config.ts\` 里的常量。
配置文件已经放好，服务能启动。
构建失败是因为目录不对，已经重新跑过。
第一次失败是端口被占用导致的，重启后就好了。
CI 变红是因为 runner 磁盘满了，重跑已恢复。
我决定把改动拆成两个提交。
这里我选了普通的 \`for\` 循环。
五个请求接口都返回 200。
数据库里已写入 50 条示例用户数据。
新接口的测试写在 \`orders.test.ts\` 里。
改动只涉及 \`package.json\` 和锁文件。
剩下的两个报错都来自 \`legacy/report.py\`。
搜索页没有结果时现在会显示提示。
导出的文件现在包含客户电话。
备份已保存到 \`backups/2024-05-01.sql\`。
迁移的第三步已完成，订单表已经复制过去。
发布分支现在和 main 一致。
缓存已清空，服务已重启。
依赖都装好了，项目可以构建。
查询现在只要 40 毫秒，之前是 900 毫秒。
打包体积从 1.2 MB 降到 800 KB。
预发数据库现在是空的。
重启以后日志里没有新的错误。
所有调用点现在都传了新参数。
PR 已有两个人批准，在等 CI。
包已发布，版本号是 1.4.2。
已把 lodash 从 4.17.20 升级到 4.17.21。
已把 main 合并到功能分支，冲突通过保留两边改动解决。
lint 报错通过运行格式化工具修复。
失败的测试通过更新期望值修复。
类型报错的原因是 \`.tsbuildinfo\` 缓存过期。
原来是测试早就写过了。
这个警告是未使用的导入引起的。
鉴权模块一共 12 个文件，约 1800 行。
支付服务我通读了一遍，没有发现异常。
脚本保存在 \`scripts/cleanup.sh\`，已加执行权限。
容器状态健康，本地监听 8080 端口。
任务排在另外两个构建后面。
生产环境不受影响。
\`.env\` 里的 API key 已过期。
旧代码放在 stash 里。
设置页现在使用公共的 \`Card\` 组件。
登录表单现在会在失焦时校验邮箱。
五个接口里已有三个迁移到新客户端。
一半的表已经切换到新结构。
索引已创建，查询计划里已经用上。
其他文件我刻意没动。
仓库里没有别的地方依赖它。
改动都集中在 billing 模块。
服务端返回的 JSON 和预期一致。
token 刷新在预发环境已经跑通。
现在进行到第四步，一共六步。
rebase 已结束，历史是线性的。
\`package.json\` 的版本号已改为 2.3.1。
测试数据库在运行前重置过。
功能开关在本地配置里已打开。
预发集群现在有 3 个节点在线。
文档站点已重新构建并部署。
所有翻译都已同步。
列表接口现在多返回一个 \`updatedAt\` 字段。
这份 CSV 有 14 列，每行都有 id。
结果已写入 \`out/results.json\`。
两份配置完全一样。
worker 里的调试日志已删掉。
\`upload.js\` 里的回调已改成 async/await。
那个很长的测试已拆成三个。
路由表里重复的一项已移除。
模型训练了 12 轮，loss 是 0.31。
新 checkpoint 的验证集准确率是 91.4%。
固件已烧录，板子能启动。
应用已在 iOS 模拟器上跑起来。
Terraform 显示要新增 2 个资源。
预发环境的证书已续期。
锁文件已用 pnpm 9 重新生成。
依赖审计有 3 个低危漏洞，都在开发依赖里。
超时是本机网络慢造成的。
接口签名没变，所以调用方都不用改。
第一批数据已上传到存储桶。
服務已部署到測試環境，冒煙測試沒問題。
資料庫遷移已執行，共更新 320 筆資料。
所有套件都已升級到最新的修補版本。
設定檔已複製到 \`config/\` 目錄。
快取已重建，首頁回應時間約 80 毫秒。
報表已產生，存放在 \`reports/\` 資料夾。
前端的型別錯誤已全部清掉。
這個分支已經同步到遠端。
日誌顯示請求都由同一個節點處理。
我把重複的邏輯合併成一個方法。
訂單頁的排序已改成由新到舊。
剩餘的模組明天繼續遷移。
映像檔已推到 registry，標籤是 \`dev-42\`。
本地環境已經切換到 Node 20。
\`OrderService.cancel\` now throws when the order is already shipped.
The retry logic now lives in \`withRetry\`.
The users table now has the new column in the dev database.
The seed data is loaded into Postgres and ready for a look.
The preview is deployed to Vercel at the usual URL.
The image is built and tagged \`api:dev\`.
The Redis container is stopped, so the port is free again.
The migration is written but only applied to the dev database.
Both requests go through on staging with the new token.
The worker is consuming from the queue again.
The error only shows up in the Safari console.
The account page uses the new avatar component.
Switched the test to use fake timers.
Moved the types into \`types.ts\`.
Replaced \`var\` with \`const\` across the module.
The validation is now shared between the create and edit handlers.
The failure came from my earlier edit to the fixture.
The import broke because the file was renamed, and it is fixed now.
The snapshot was out of date, which caused the failure.
The 500 went away after restarting the API.
The compile error was caused by a missing \`await\`.
Coverage for the billing package is at 84%.
The report has one row per customer.
The endpoint responds in about 120 ms on staging.
Every record in the sample has a valid email.
The production logs only go back seven days, so I stopped there.
The schema diff is empty.
The config is loaded without complaints.
The SDK is installed in the virtualenv.
The service is scaled back to 2 replicas after the test.
Most of the time is spent in \`serialize\`.
The feature is implemented behind the existing toggle and wired into the API.
The release notes are drafted in \`CHANGELOG.md\`.
The tag \`v3.1.0\` is created and the release workflow has started.
The new route is registered in \`app.ts\`.
The handler now logs the request id.
The user list now refreshes after a delete.
The upload now shows a progress bar.
The cron job ran at 02:00 and exported 3 files.
The client and server types match again.
I opted for an early return to keep the nesting down.
We ended up with 12 endpoints in the spec.
The stack is deployed in us-east-1 and all outputs are printed above.
The bucket contains 1,400 objects, all from last week.
The API docs are regenerated from the spec.
The data is exported to \`dump.csv\` with a header row.
The dependency tree has no duplicates after the dedupe.
The session ends with everything committed.
The Kafka consumer has caught up and lag is 0.
The index build is at 60% on the replica.
\`OrderService.cancel\` 现在会在订单已发货时抛错。
重试逻辑已抽到 \`withRetry\` 里。
开发库的用户表已经加上新字段。
种子数据已导入 Postgres。
预览版已部署到 Vercel。
镜像已构建，标签为 \`api:dev\`。
Redis 容器已停止，端口已释放。
迁移已写好，只在开发库执行过。
worker 已恢复消费队列。
这个错误只在 Safari 控制台出现。
测试已改用假定时器。
类型定义已移到 \`types.ts\`。
模块里的 \`var\` 已全部替换为 \`const\`。
导入失败是因为文件改了名，现在已修好。
快照过期导致失败，已更新。
重启 API 之后 500 就消失了。
编译错误是少了 \`await\` 导致的。
billing 包的覆盖率现在是 84%。
接口在预发环境的响应时间大约 120 毫秒。
样本里每条数据都有合法邮箱。
SDK 已安装到虚拟环境。
压测结束后服务已缩回 2 个副本。
大部分时间都花在 \`serialize\` 上。
功能已实现，并已接入 API。
\`v3.1.0\` 标签已创建，发布流水线已触发。
新路由已在 \`app.ts\` 里注册。
用户列表现在删除后会自动刷新。
上传时现在会显示进度条。
定时任务在 02:00 跑过，导出了 3 个文件。
前后端的类型已经对齐。
API 文档已根据 spec 更新。
数据已导出到 \`dump.csv\`。
Kafka 消费已追平，积压为 0。
从库的索引已建到 60%。
登录接口已联调完毕，token 能拿到。
订单模块的重构已完成一大半。
所有页面都已检查过，没有遗漏。
配置已同步到 Nacos 的测试命名空间。
Nginx 配置已重新加载。
这批数据都是上周生成的。
The checkout flow is wired up end to end in the branch.
The payment webhook handler is finished and has tests for each event.
The staging API uses the build from an hour ago.
The last deploy went out at 14:05 and is serving traffic.
The migration adds a nullable column, so no backfill was needed.
The test suite runs in 38 seconds on CI.
I upgraded the packages and nothing broke.
The job failed because the token in my shell had expired.
The notebook runs top to bottom on the small dataset.
The service account is missing one role, so the upload was refused.
The logs are attached to the ticket.
The config change is live on one of the hosts.
Both replicas are in sync with the primary.
The diff replaces three copies of the check with one call.
The dev environment is rebuilt from scratch with Docker.
The search results now appear as you type.
The email template now has the right logo.
Only the README and one test were touched.
The queue is drained and all workers are idle.
The build output is in \`dist/\`.
The conflict was in \`yarn.lock\`, and it is resolved now.
The pipeline is stuck on the manual approval step.
The rollout has reached 50% of pods.
The query plan shows a sequential scan on \`orders\`.
The client is regenerated from the updated OpenAPI file.
结算流程已经全部串起来了。
支付回调已写完，每种事件都有测试。
预发 API 用的还是一小时前的构建。
上一次发布是 14:05，现在已经在接流量。
整套测试在 CI 上跑 38 秒。
依赖已升级，没有出现问题。
服务账号少一个角色，所以上传被拒绝。
日志已附在工单里。
配置已在其中一台机器上生效。
两个从库都已和主库同步。
开发环境已用 Docker 重建。
邮件模板现在用的是正确的 logo。
队列已清空，所有 worker 都空闲。
构建产物在 \`dist/\` 目录。
冲突出在 \`yarn.lock\`，已经解决。
流水线卡在人工审批那一步。
灰度已经推到 50% 的实例。
执行计划显示 \`orders\` 表走了全表扫描。
客户端代码已根据 OpenAPI 文件更新。
数据已全部迁移完毕，行数对得上。
`.trim().split("\n");
