<?xml version="1.0" encoding="utf-8"?>
{%- if is_index %}
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for (url, _) in urls %}
<sitemap><loc>{{ url }}</loc></sitemap>
{%- endfor %}
</sitemapindex>
{%- else %}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for (url, changed) in urls %}
<url><loc>{{ url }}</loc>{% if let Some(changed) = changed %}<lastmod>{{ changed }}</lastmod>{% endif %}</url>
{%- endfor %}
</urlset>
{%- endif %}
