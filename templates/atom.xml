<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ config.language.tag }}">
<title>{{ config.title }}</title>
{%- if let Some(description) = config.description %}
<subtitle>{{ description }}</subtitle>
{%- endif %}
<id>{{ id }}</id>
<link rel="self" type="application/atom+xml" href="{{ own }}"/>
<link rel="alternate" type="text/html" href="{{ home }}"/>
<updated>{{ updated }}T00:00:00Z</updated>
<author><name>{{ config.author.as_ref().unwrap_or(config.title) }}</name></author>
{%- for entry in entries %}
<entry>
<title>{{ entry.article.title }}</title>
<id>{{ entry.id }}</id>
<link rel="alternate" type="text/html" href="{{ entry.link }}"/>
<published>{{ entry.published }}T00:00:00Z</published>
<updated>{{ entry.updated }}T00:00:00Z</updated>
{%- if let Some(author) = entry.article.matter().author %}
<author><name>{{ author }}</name></author>
{%- endif %}
{%- for tag in entry.article.matter().tags %}
<category term="{{ tag }}"/>
{%- endfor %}
<summary>{{ entry.article.summary }}</summary>
<content type="html">{{ entry.content }}</content>
</entry>
{%- endfor %}
</feed>
