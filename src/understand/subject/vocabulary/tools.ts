/**
 * Families of tools that do one job. `lexicon.ts` describes the format.
 *
 * - `tool`: a project uses one of them, so naming another is a change.
 * - `loose`: often used side by side, so they compete only for a purpose that both statements name.
 */
export const TOOLS: string = `
tool(package_manager,dependency,install,manage,javascript,typescript,node,command): npm, pnpm, yarn, bun, cnpm
tool(package_manager,dependency,install,manage,environment,python): pip pip3, uv, poetry, conda anaconda miniconda, mamba micromamba, pipenv, pdm, hatch?, rye, pixi, virtualenv venv?
tool(package_manager,dependency,manage,ios): cocoapods pods, spm swiftpm swift_package_manager, carthage
tool(package_manager,install,software): homebrew brew, macports, nix, apt, winget, chocolatey choco, scoop
tool(version,manage,node): nvm, fnm, volta, asdf, mise, pyenv
tool(runtime,javascript,typescript): node nodejs node.js, deno, bun
tool(build,dependency,manage,java): maven mvn, gradle, ant?, sbt, bazel
tool(package_manager,dependency,manage,c++): conan, vcpkg
tool(build,c++): cmake, meson, xmake, bazel, autotools
tool(task,runner,command): make?, just? justfile, taskfile, mage
tool(bundler,build,frontend): webpack, vite, rollup, esbuild, parcel, rspack, rsbuild, turbopack, tsup
tool(monorepo,build,manage): turborepo turbo, nx, lerna, rush?
tool(test,unit,runner,javascript,typescript): jest, vitest, mocha, jasmine, ava, karma, node_test, bun_test, deno_test
tool(test,unit,runner,python): pytest, unittest, nose2 nose?
tool(test,unit,java): junit junit5, testng, spock, kotest
tool(test,unit,ruby): rspec, minitest
tool(test,unit): xunit, nunit, mstest
tool(test,unit): phpunit, pest?
tool(test,unit): gtest googletest, catch2, doctest
tool(test,unit,ios): xctest, swift_testing
tool(mock,test): mockito, mockk, easymock
tool(e2e,test,browser,automation): playwright, cypress, selenium, puppeteer, webdriverio, testcafe
tool(load,test): k6, jmeter, locust, gatling
tool(formatting,javascript,typescript): prettier, biome, dprint, oxfmt
tool(lint,javascript,typescript): eslint, biome, oxlint, tslint
tool(formatting,python): black?, ruff, yapf, autopep8
tool(lint,python): flake8, pylint, ruff
tool(formatting,go): gofmt, gofumpt
tool(type,type_check,check,checker,python): mypy, pyright, basedpyright, pyre, ty
tool(branch,base,pull,default,git,target): main? 主干 主分支, master, develop? dev?, trunk
tool(hook,git): husky, lefthook
tool(frontend,ui,web): react reactjs, vue vuejs vue.js, angular, svelte, solidjs solid?, preact, jquery, htmx
tool(frontend,web): nextjs next.js next?, nuxt, remix, sveltekit, astro, gatsby
tool(router): app_router, pages_router
tool(state,manage,global,frontend): redux redux_toolkit rtk, zustand, mobx, jotai, recoil, valtio, vuex, pinia, ngrx
tool(state,manage,flutter): riverpod, bloc, getx, provider?
tool(data,fetching,state): react_query tanstack_query, swr, rtk_query, apollo
tool(css,frontend): tailwind tailwindcss tailwind_css, css_module, styled_component, emotion?, sass scss, less?, unocss, bootstrap?, plain_css vanilla_css
tool(ui,component): antd ant_design, mui material_ui, chakra chakra_ui, shadcn shadcn/ui, mantine, element?, element_plus, element_ui elementui, naive_ui, vuetify, vant, arco
tool(form): formik, react_hook_form
tool(icon): lucide, heroicons, fontawesome font_awesome
tool(http,api,call,client): axios, fetch?, ky, superagent, ofetch
tool(http,api,call,client,python): requests?, httpx, aiohttp, urllib urllib3
tool(http,network,client): retrofit, ktor, volley
tool(date,time,handle): moment? momentjs moment.js, dayjs day.js, date_fns, luxon, temporal?
tool(validation,schema): zod, yup, joi, valibot, ajv, arktype
tool(validation,model,data,class): pydantic, dataclass, attrs, marshmallow, msgspec
tool(utility): lodash, ramda, es_toolkit, radash
tool(orm,database,query,access): prisma, drizzle, typeorm, sequelize, knex, kysely, mikro_orm
tool(orm,database,query,access): sqlalchemy, peewee, tortoise, sqlmodel
tool(orm,database,query,access): mybatis, mybatis_plus, hibernate, jpa, jooq
tool(orm,database,query,access): gorm, sqlx, sqlc, ent, diesel, sea_orm seaorm
tool(orm,database,query,access): entity_framework ef_core, dapper
tool(migration,database,manage): flyway, liquibase
tool(database,primary,main): postgres postgresql pg, mysql, mariadb, sqlite, mongodb mongo, oracle, sql_server mssql, dynamodb, cockroachdb, tidb
tool(warehouse,data): snowflake, bigquery, redshift, clickhouse, databricks, doris
tool(cache): redis, memcached, valkey
tool(queue,message,broker,event): kafka, rabbitmq, rocketmq, nats, sqs, pulsar, activemq
tool(job,queue,task,background): celery, rq, dramatiq, sidekiq, resque, goodjob, bullmq
tool(search,engine): elasticsearch, opensearch, meilisearch, typesense, algolia, solr
tool(api,backend,web,server): express? expressjs, fastify, koa, hono, nestjs
tool(api,backend,web,server,python): django, flask, fastapi, litestar, tornado
tool(api,backend,web,server,http): gin, echo?, fiber?, chi, axum, actix actix_web, rocket?
tool(api,protocol): rest? restful, graphql, grpc, trpc, soap
tool(json,parse,serialization): jackson, gson, fastjson, fastjson2, moshi
tool(log): winston, pino, bunyan
tool(log): zap, logrus, zerolog, slog
tool(log): loguru, structlog
tool(log): log4j log4j2, logback
tool(error,handle): anyhow, thiserror, eyre, snafu
tool(async,runtime): tokio, async_std, smol
tool(path,file,handle,python): pathlib, os.path
tool(cli,parse,parameter): argparse, click?, typer
tool(dataframe,data,analysis,handle,work,python): pandas, polars, spark pyspark, dask, duckdb
tool(chart,python,data): matplotlib, seaborn, plotly, altair, bokeh, ggplot2 ggplot, echarts, d3, chart.js chartjs, recharts, highcharts
tool(diagram,chart): mermaid, plantuml, graphviz, drawio draw.io, excalidraw, d2
tool(model,training,deep,learning): pytorch torch, tensorflow, jax, keras, paddlepaddle paddle
tool(experiment,tracking): mlflow, wandb, tensorboard
tool(workflow,orchestration,scheduling): airflow, dagster, prefect, luigi, snakemake, nextflow
tool(ui,page,ios,view): swiftui, uikit
tool(ui,page,android,view): compose? jetpack_compose, xml_layout xml_view android_view
tool(mobile,app): flutter, react_native, ionic, uniapp uni_app, taro
tool(injection,dependency): hilt, dagger, koin
tool(desktop,app): electron, tauri, wails
tool(game,engine): unity, unreal, godot, bevy
tool(infra,manage): terraform, opentofu, pulumi, cloudformation, cdk, bicep
tool(config,manage): ansible, puppet, chef, saltstack
tool(container): docker, podman, nerdctl
tool(kubernetes,k8s,deploy,manifest,config,manage): helm, kustomize
tool(image,base): alpine, distroless, debian_slim
tool(ci,build): github_action, gitlab_ci, jenkins, circleci, travis, buildkite, azure_pipeline
tool(cloud,deploy,infra,provider): aws, gcp google_cloud, azure, vercel, netlify, heroku, fly.io, cloudflare, railway, digitalocean, hetzner, 腾讯云
tool(proxy,reverse,server): nginx, caddy, traefik, haproxy, apache
tool(monitoring): datadog, prometheus, new_relic
tool(error,tracking,monitoring): sentry, rollbar, bugsnag
tool(payment): stripe, adyen, braintree, paypal
tool(analysis): mixpanel, amplitude, posthog, plausible, google_analytics
tool(flag,feature): launchdarkly, unleash, flagsmith
tool(email): sendgrid, mailgun, postmark, resend?
tool(multiplexer): tmux, zellij
tool(shell,emulator): iterm iterm2, ghostty, alacritty, kitty, wezterm, warp?
tool(vcs,version,control): svn, mercurial hg, jujutsu jj, perforce
tool(forge,hosting,git): github, gitlab, bitbucket, gitee, gitea
tool(chat): slack, discord, feishu lark 飞书, dingtalk 钉钉, wecom 企业微信
tool(api,client,test): postman, insomnia, bruno, apifox
tool(backend,web): rails ruby_on_rails, sinatra
tool(backend,web): spring_boot springboot, quarkus, micronaut
tool(backend,web): laravel, symfony, thinkphp
tool(runtime): .net dotnet, mono?
tool(board): esp32, stm32, rp2040, nrf52
tool(rtos): freertos, zephyr, rt_thread
tool(auth): keycloak, auth0, clerk, cognito, okta
tool(issue,tracking,tracker): jira, linear?, trello, asana, github_issue
tool(notebook): jupyter, marimo
tool(wiki,doc): confluence, notion, obsidian
tool(site,blog): hugo, hexo, jekyll, zola, eleventy
tool(doc,site,build): mkdocs, docusaurus, vitepress, sphinx, mdbook
tool(search): grep, ripgrep rg, ag, ack
tool(compiler,build): gcc, clang, msvc
tool(editor): vscode vs_code visual_studio_code, neovim nvim, vim, emacs, intellij idea?, pycharm, webstorm, goland, sublime, zed, helix, cursor?
tool(shell,command,default): bash, zsh, fish, nushell nu, powershell pwsh, cmd, git_bash
tool(os,development): windows win10 win11, macos mac osx macbook mac_os, linux, ubuntu, debian, fedora, arch? arch_linux, nixos, centos, manjaro, opensuse, linux_mint, pop_os, deepin
tool(browser): chrome, firefox, safari, edge?
tool(registry,install,dependency,image): taobao npmmirror 淘宝, tsinghua 清华, aliyun 阿里云 阿里, ustc 中科大, 华为云, 豆瓣
tool(language): typescript ts, javascript js
tool(language): java jdk, kotlin
tool(language): swift, objective_c objc
loose(language): python py python3, javascript, typescript, go? golang, rust, java, kotlin, swift, ruby, php, c#, c++ cpp, c?, scala, elixir, dart, lua,
  perl, r?, zig, haskell, julia, bash, powershell, ocaml, clojure, erlang, groovy, matlab, fortran, vba
loose(platform): ios, android 安卓, harmonyos 鸿蒙
loose(storage): postgres, mysql, sqlite, mongodb, dynamodb, redis, memcached, s3, minio, clickhouse, elasticsearch, localstorage, cookie, indexeddb
`;
