// The C core in plain JavaScript, made by scripts/build-wasm from sources de9930dc08e165128aea94e0a35bb82fe195fb3fb9d15326654c3f66cbd3949a.
function instantiate(asmLibraryArg) {
var bufferView;
var base64ReverseLookup = new Uint8Array(123/*'z'+1*/);
for (var i = 25; i >= 0; --i) {
base64ReverseLookup[48+i] = 52+i; // '0-9'
base64ReverseLookup[65+i] = i; // 'A-Z'
base64ReverseLookup[97+i] = 26+i; // 'a-z'
}
base64ReverseLookup[43] = 62; // '+'
base64ReverseLookup[47] = 63; // '/'
/** @noinline Inlining this function would mean expanding the base64 string 4x times in the source code, which Closure seems to be happy to do. */
function base64DecodeToExistingUint8Array(uint8Array, offset, b64) {
var b1, b2, i = 0, j = offset, bLength = b64.length, end = offset + (bLength*3>>2) - (b64[bLength-2] == '=') - (b64[bLength-1] == '=');
for (; i < bLength; i += 4) {
b1 = base64ReverseLookup[b64.charCodeAt(i+1)];
b2 = base64ReverseLookup[b64.charCodeAt(i+2)];
uint8Array[j++] = base64ReverseLookup[b64.charCodeAt(i)] << 2 | b1 >> 4;
if (j < end) uint8Array[j++] = b1 << 4 | b2 >> 2;
if (j < end) uint8Array[j++] = b2 << 6 | base64ReverseLookup[b64.charCodeAt(i+3)];
}
}
function initActiveSegments(imports) {
base64DecodeToExistingUint8Array(bufferView, 65536, "dGhlIHNhbXBsZSByYXRlIG11c3QgYmUgZnJvbSAxMDAwIHRvIDc2ODAwMCBIegB1bmZhbWlsaWFyaXR5AHJlZmVyZW5jZV9wcm9iYWJpbGl0eQBxdWFsaXR5AG5vaXN5AHRoZXJlIGlzIG5vdCBlbm91Z2ggbWVtb3J5AHN1bW1hcnkAdW5pdF9vZl9tYW55AHN1cmVseV9ub3RfY2hlc3QAb25fY2hlc3QAZm9sbG93aW5nX3N0YXJ0AGFjY2VwdABjb25maWRlbnRfZXZlbnQAbm9pc3lfcGVyY2VudABqdWRnZWRfcGVyY2VudABoYXNfbm9pc2VfbGltaXQAZGVjaXNpb24uYmluIGlzIG5ld2VyIHRoYW4gdGhpcyBraXQ6IHRha2UgYm90aCBmcm9tIG9uZSBraXQAbGVhc3Rfb2Zmc2V0AHJlc2V0AHByZWRpY3Rpb25fc2V0AGNhdmVhdABpbnB1dF9hdABvdXRwdXRzX2F0AG5vX2Fuc3dlcl9hdABoZWFyZF9hdABzdGVhZHlfd2luZG93cwBzZWdtZW50X3dpbmRvd3MAcmVmZXJlbmNlX3dpbmRvd3MAYWNjZXB0ZWRfd2luZG93cwB1bmtub3duIHN0YXR1cwBxdWFsaXR5X291dHB1dHMAYm91dHMAZXZlbnRfc3RhcnRzAHNlZ21lbnRfaW50ZXJjZXB0cwBmcmFtZV9pbnRlcmNlcHRzAGNvdW50cwBldmVudHMAY29uc3RhbnRzAGhlYWRfbG9nX3dlaWdodHMAZ2FwcwByZWFzb25zAGluc3RydWN0aW9ucwBkaXJlY3Rpb25zAG9mZnNldF9kZXZpYXRpb25zAHdpbmRvd19zaWducwBzaWxlbnRfcm1zAGtlcm5lbHMAcmVmdXNhbHMAcmVzYW1wbGVyX2Nyb3NzaW5ncwBhY2NlcHRfZmluZGluZ3MAcHJvdGVjdGVkX2ZpbmRpbmdzAGhpc3NfdmFsdWVzAG1lc3NhZ2VfdmFsdWVzAGRlYWRfdmFsdWVzAG1lbW9yeV9ieXRlcwBsZWFzdF9zaXRlcwBhbiBleGFtaW5hdGlvbiBoYXMgYXQgbW9zdCAxNiBzaXRlcwBjbGFzc2VzAGZlYXR1cmVzAGNlbnRyZXMAc2VnbWVudF9zbG9wZXMAZnJhbWVfc2xvcGVzAGxlYXN0X2V2ZW50X2ZyYW1lcwBjbGFzc19uYW1lcwBmaW5kaW5nX25hbWVzAHdpbmRvd19zYW1wbGVzAGlucHV0X3NhbXBsZXMAaG9wX3NhbXBsZXMAcmVjZXB0aXZlX3NhbXBsZXMAc3RyaWRlX3NhbXBsZXMAdGFrZXMAcHJvYmFiaWxpdGllcwBkZWdyZWVzAGVwaXNvZGVzAHNsYWNrX3N0cmlkZXMAbm9pc2VfaGlkZXMAaGVhZF92YXJpYW5jZXMAc3RhdGVfd29yZHMAc291bmRzAHJlZnVzYWxfaWRzAG5vaXN5X3MAbG9zdF9zAGxlYXN0X3MAc3RhcnRfcwBob3VyX3MAYm91dF9nYXBfcwBmb2xsb3dpbmdfZ2FwX3MAY2Fubm90X3RlbGxfcwBub3RfaGVhcmluZ19zAGxpc3RlbmluZ19zAHRha2VfcwBsb25nZXN0X2VwaXNvZGVfcwBlbmRfcwBtaW5fanVkZ2VkX3MAcGVyX2hvdXIAcGVyX2p1ZGdlZF9ob3VyAG1vbml0b3IAc2Vuc29yAG5vIGVycm9yAHBvb3IAd29yZF9vcgBidG4gZnIAaGlzc19zdGVwX3Bvd2VyAGxlYXN0X2xldmVsX3Bvd2VyAHJlZmVyAGV2ZW50X3N0b3AAbWVtYmVyc2hpcABjb3VnaF9kaXAAZ2FwAHJlYXNvbgBhY2NlcHRfZXhhbWluYXRpb24AcG9wdWxhdGlvbgBkZWNpc2lvbgByZWNvcmRfdGhlcmVfYWdhaW4AdGhlcmUgaGF2ZSBiZWVuIHRocmVlIHRha2VzOiByZXNldCB0byBzdGFydCBhZ2FpbgB0aGUgZ3JhcGggZ2F2ZSBudW1iZXJzIHRoYXQgYXJlIG5vdCBmaW5pdGU6IHJlc2V0IHRvIHN0YXJ0IGFnYWluAHNpZ24Ab3BlbgBkZWFkX3NwYW4Abm90X3dlbGwAY2Fubm90X3RlbGwAbW9kZWwAbGFiZWwAcmFuawBwZWVrAHB1c2gAZmluaXNoAGhhc2gAY2VudHJlc19hbG9uZwBub3RfaGVhcmluZwBlcGlzb2RlX2tlZXBfZ29pbmcAbGlzdGVuaW5nAGxldmVsX2xhZwByZXNhbXBsZXJfY3V0b2ZmAGFjY2VwdF9uZWdhdGl2ZQB0cnVlAGtlZXBfc2l0ZQBzdGF0ZQBzYW1wbGVfcmF0ZQBzdGF0ZV9iZWNhdXNlAGZhbHNlAHN1bW1hcmlzZQBtYXhfc2lsZW50X3NoYXJlAG1heF9jbGlwcGVkX3NoYXJlAGxlYXN0X2p1ZGdlZF9zaGFyZQB0eXBlAGxlYXN0X3NoYXJlX2Zvcl9ub25lAHVuaXRfb2Zfb25lAGV4YW1pbmUAcmVzdW1lAG5hbWUAZGVjaXNpb24uYmluIGlzIGRhbWFnZWQsIG9yIGlzIGFub3RoZXIgZmlsZQBkZWNpc2lvbi5iaW4gaXMgZnJvbSBhbiBvbGRlciBraXQ6IHdyaXRlIHRoZSBraXQgYWdhaW4gZnJvbSBpdHMgYnVuZGxlAHBvc3NpYmxlAHBvcnRhYmxlAGZ1bGxfc2NhbGUAZmVhdHVyZV9zY2FsZQB0aGUgc2FtcGxlcyBob2xkIE5hTiwgaW5maW5pdHkgb3IgYSB2YWx1ZSBmYXIgcGFzdCBmdWxsIHNjYWxlAGFuIGFyZ3VtZW50IGlzIG51bGwgb3Igb3V0IG9mIHJhbmdlAG91dGFnZQBtZXNzYWdlAGVwaXNvZGUAdGhlIGNhbGwgaXMgb3V0IG9mIHR1cm46IHNlZSBlZGdldXEuaCBmb3Igd2hlbiBpdCBtYXkgYmUgbWFkZQBjb25maWRlbmNlAGFkdmljZQByZXJlY29yZABub3RoaW5nX2hlYXJkAGRpc2NhcmQAd29yZF9hbmQAbWVzc2FnZV9pZABjb3VudGVkAHZhbGlkYXRlZAB1bmFuc3dlcmVkAGNlcnRpZmllZABqdWRnZWQAcGFkZGVkAGFsZWF0b3JpYwBlcGlzdGVtaWMAZXZlbnRfZGIAbWFyZ2luX2RiAHJlc2FtcGxlcl9iZXRhACIsInN0YXR1cyI6AHB1c2hfcGNtMTYALAB7ImVycm9yIjoiACwgAAAAAAAAADAxMjM0NTY3ODlhYmNkZWYAAAAAuwABAAUJAQBfBQEAugYBAFoGAQCbBgEAAAAAAAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEAAQEAAQEAAEBAAEEAAQBAAQEAQEBAQQEBAEBAQAAIAUBAHoIAQAAAAEAPAgBAJ4HAQD/AAEA0AEBAPwFAQBhAAEAygUBAMoHAQC1CAEAJgMBAAAAAAB7ImVycm9yIjoidGhlcmUgaXMgbm90IGVub3VnaCBtZW1vcnkiLCJzdGF0dXMiOjh9AAAAAAAAAP6CK2VHFWdAAAAAAAAAOEMAAPr+Qi52vzo7nrya9wy9vf3/////3z88VFVVVVXFP5ErF89VVaU/F9CkZxERgT8AAAAAAADIQu85+v5CLuY/JMSC/72/zj+19AzXCGusP8xQRtKrsoM/hDpOm+DXVT8=");
base64DecodeToExistingUint8Array(bufferView, 68390, "8D9uv4gaTzubPDUz+6k99u8/XdzYnBNgcbxhgHc+muzvP9FmhxB6XpC8hX9u6BXj7z8T9mc1UtKMPHSFFdOw2e8/+o75I4DOi7ze9t0pa9DvP2HI5mFO92A8yJt1GEXH7z+Z0zNb5KOQPIPzxso+vu8/bXuDXaaalzwPiflsWLXvP/zv/ZIatY4890dyK5Ks7z/RnC9wPb4+PKLR0zLso+8/C26QiTQDarwb0/6vZpvvPw69LypSVpW8UVsS0AGT7z9V6k6M74BQvMwxbMC9iu8/FvTVuSPJkbzgLamumoLvP69VXOnj04A8UY6lyJh67z9Ik6XqFRuAvHtRfTy4cu8/PTLeVfAfj7zqjYw4+WrvP79TEz+MiYs8dctv61tj7z8m6xF2nNmWvNRcBITgW+8/YC86PvfsmjyquWgxh1TvP504hsuC54+8Hdn8IlBN7z+Nw6ZEQW+KPNaMYog7Ru8/fQTksAV6gDyW3H2RST/vP5SoqOP9jpY8OGJ1bno47z99SHTyGF6HPD+msk/OMe8/8ucfmCtHgDzdfOJlRSvvP14IcT97uJa8gWP14d8k7z8xqwlt4feCPOHeH/WdHu8/+r9vGpshPbyQ2drQfxjvP7QKDHKCN4s8CwPkpoUS7z+Py86JkhRuPFYvPqmvDO8/tquwTXVNgzwVtzEK/gbvP0x0rOIBQoY8MdhM/HAB7z9K+NNdOd2PPP8WZLII/O4/BFuOO4Cjhrzxn5JfxfbuP2hQS8ztSpK8y6k6N6fx7j+OLVEb+AeZvGbYBW2u7O4/0jaUPujRcbz3n+U02+fuPxUbzrMZGZm85agTwy3j7j9tTCqnSJ+FPCI0Ekym3u4/imkoemASk7wcgKwERdruP1uJF0iPp1i8Ki73IQrW7j8bmklnmyx8vJeoUNn10e4/EazCYO1jQzwtiWFgCM7uP+9kBjsJZpY8VwAd7UHK7j95A6Ha4cxuPNA8wbWixu4/MBIPP47/kzze09fwKsPuP7CvervOkHY8Jyo21dq/7j934FTrvR2TPA3d/ZmyvO4/jqNxADSUj7ynLJ12srnuP0mjk9zM3oe8QmbPotq27j9fOA+9xt54vIJPnVYrtO4/9lx77EYShrwPkl3KpLHuP47X/RgFNZM82ie1Nkev7j8Fm4ovt5h7PP3Hl9QSre4/CVQc4uFjkDwpVEjdB6vuP+rGGVCFxzQ8t0ZZiiap7j81wGQr5jKUPEghrRVvp+4/n3aZYUrkjLwJ3Ha54aXuP6hN7zvFM4y8hVU6sH6k7j+u6SuJeFOEvCDDzDRGo+4/WFhWeN3Ok7wlIlWCOKLuP2QZfoCqEFc8c6lM1FWh7j8oIl6/77OTvM07f2aeoO4/grk0h60Sary/2gt1EqDuP+6pbbjvZ2O8LxplPLKf7j9RiOBUPdyAvISUUfl9n+4/zz5afmQfeLx0X+zodZ/uP7B9i8BK7oa8dIGlSJqf7j+K5lUeMhmGvMlnQlbrn+4/09QJXsuckDw/Xd5PaaDuPx2lTbncMnu8hwHrcxSh7j9rwGdU/eyUPDLBMAHtoe4/VWzWq+HrZTxiTs8286LuP0LPsy/FoYi8Eho+VCek7j80NzvxtmmTvBPOTJmJpe4/Hv8ZOoRegLytxyNGGqfuP25XcthQ1JS87ZJEm9mo7j8Aig5bZ62QPJlmitnHqu4/tOrwwS+3jTzboCpC5azuP//nxZxgtmW8jES1FjKv7j9EX/NZg/Z7PDZ3FZmuse4/gz0epx8Jk7zG/5ELW7TuPykebIu4qV285cXNsDe37j9ZuZB8+SNsvA9SyMtEuu4/qvn0IkNDkrxQTt6fgr3uP0uOZtdsyoW8ugfKcPHA7j8nzpEr/K9xPJDwo4KRxO4/u3MK4TXSbTwjI+MZY8juP2MiYiIExYe8ZeVde2bM7j/VMeLjhhyLPDMtSuyb0O4/Fbu809G7kbxdJT6yA9XuP9Ix7pwxzJA8WLMwE57Z7j+zWnNuhGmEPL/9eVVr3u4/tJ2Ol83fgrx689O/a+PuP4czy5J3Gow8rdNamZ/o7j/62dFKj3uQvGa2jSkH7u4/uq7cVtnDVbz7FU+4ovPuP0D2pj0OpJC8OlnljXL57j80k6049NZovEde+/J2/+4/NYpYa+LukbxKBqEwsAXvP83dXwrX/3Q80sFLkB4M7z+smJL6+72RvAke11vCEu8/swyvMK5uczycUoXdmxnvP5T9n1wy4448etD/X6sg7z+sWQnRj+CEPEvRVy7xJ+8/ZxpOOK/NYzy15waUbS/vP2gZkmwsa2c8aZDv3CA37z/StcyDGIqAvPrDXVULP+8/b/r/P12tj7x8iQdKLUfvP0mpdTiuDZC88okNCIdP7z+nBz2mhaN0PIek+9wYWO8/DyJAIJ6RgryYg8kW42DvP6ySwdVQWo48hTLbA+Zp7z9LawGsWTqEPGC0AfMhc+8/Hz60ByHVgrxfm3szl3zvP8kNRzu5Kom8KaH1FEaG7z/TiDpgBLZ0PPY/i+cukO8/cXKdUezFgzyDTMf7UZrvP/CR048S94+82pCkoq+k7z99dCPimK6NvPFnji1Ir+8/CCCqQbzDjjwnWmHuG7rvPzLrqcOUK4Q8l7prNyvF7z/uhdExqWSKPEBFblt20O8/7eM75Lo3jrwUvpyt/dvvP53NkU07iXc82JCegcHn7z+JzGBBwQVTPPFxjyvC8+8/ADj6/kIu5j8wZ8eTV/MuPQEAAAAAAOC/WzBRVVVV1T+QRev////PvxEB8SSzmck/n8gG5XVVxb8AAAAAAADgv3dVVVVVVdU/y/3/////z78M3ZWZmZnJP6dFZ1VVVcW/MN5EoyRJwj9lPUKk//+/v8rWKiiEcbw//2iwQ+uZub+F0K/3goG3P81F0XUTUrW/n97gw/A09z8AkOZ5f8zXvx/pLGp4E/c/AAANwu5v17+gtfoIYPL2PwDgURPjE9e/fYwTH6bR9j8AeCg4W7jWv9G0xQtJsfY/AHiAkFVd1r+6DC8zR5H2PwAAGHbQAta/I0IiGJ9x9j8AkJCGyqjVv9kepZlPUvY/AFADVkNP1b/EJI+qVjP2PwBAa8M39tS/FNyda7MU9j8AUKj9p53Uv0xcxlJk9vU/AKiJOZJF1L9PLJG1Z9j1PwC4sDn07dO/3pBby7y69T8AcI9EzpbTv3ga2fJhnfU/AKC9Fx5A07+HVkYSVoD1PwCARu/i6dK/02vnzpdj9T8A4DA4G5TSv5N/p+IlR/U/AIjajMU+0r+DRQZC/yr1PwCQJynh6dG/372y2yIP9T8A+EgrbZXRv9feNEeP8/Q/APi5mmdB0b9AKN7PQ9j0PwCY75TQ7dC/yKN4wD699D8AENsYpZrQv4ol4MN/ovQ/ALhjUuZH0L80hNQkBYj0PwDwhkUi68+/Cy0ZG85t9D8AsBd1SkfPv1QYOdPZU/Q/ADAQPUSkzr9ahLREJzr0PwCw6UQNAs6/+/gVQbUg9D8A8HcpomDNv7H0PtqCB/Q/AJCVBAHAzL+P/lddj+7zPwAQiVYpIMy/6UwLoNnV8z8AEIGNF4HLvyvBEMBgvfM/ANDTzMniyr+42nUrJKXzPwCQEi5ARcq/AtCfzSKN8z8A8B1od6jJvxx6hMVbdfM/ADBIaW0Myb/iNq1Jzl3zPwDARaYgcci/QNRNmHlG8z8AMBS0j9bHvyTL/85cL/M/AHBiPLg8x79JDaF1dxjzPwBgN5uao8a/kDk+N8gB8z8AoLdUMQvGv0H4lbtO6/I/ADAkdn1zxb/RqRkCCtXyPwAwwo973MS/Kv23qPm+8j8AANJRLEbEv6sbDHocqfI/AACDvIqww78wtRRgcpPyPwAASWuZG8O/9aFXV/p98j8AQKSQVIfCv787HZuzaPI/AKB5+Lnzwb+99Y+DnVPyPwCgLCXIYMG/OwjJqrc+8j8AIPdXf87Av7ZAqSsBKvI/AKD+Sdw8wL8yQcyWeRXyPwCAS7y9V7+/m/zSHSAB8j8AQECWCDe+vwtITUn07PE/AED5PpgXvb9pZY9S9djxPwCg2E5n+bu/fH5XESPF8T8AYC8gedy6v+kmy3R8sfE/AIAo58PAub+2GiwMAZ7xPwDAcrNGpri/vXC2e7CK8T8AAKyzAY23v7a87yWKd/E/AAA4RfF0tr/aMUw1jWTxPwCAh20OXrW/3V8nkLlR8T8A4KHeXEi0v0zSMqQOP/E/AKBqTdkzs7/a+RByiyzxPwBgxfh5ILK/MbXsKDAa8T8AIGKYRg6xv680hNr7B/E/AADSamz6r7+za04P7vXwPwBAd0qN2q2/zp8qXQbk8D8AAIXk7LyrvyGlLGNE0vA/AMASQImhqb8amOJ8p8DwPwDAAjNYiKe/0TbGgy+v8D8AgNZnXnGlvzkToJjbnfA/AIBlSYpco7/f51Kvq4zwPwBAFWTjSaG/+yhOL5978D8AgOuCwHKevxmPNYy1avA/AIBSUvFVmr8s+eyl7lnwPwCAgc9iPZa/kCzRzUlJ8D8AAKqM+yiSv6mt8MbGOPA/AAD5IHsxjL+pMnkTZSjwPwAAql01GYS/SHPqJyQY8D8AAOzCAxJ4v5WxFAYECPA/AAAkeQkEYL8a+ib3H+DvPwAAkITz728/dOphwhyh7z8AAD01QdyHPy6ZgbAQY+8/AIDCxKPOkz/Nre489iXvPwAAiRTBn5s/5xORA8jp7j8AABHO2LChP6uxy3iAru4/AMAB0FuKpT+bDJ2iGnTuPwCA2ECDXKk/tZkKg5E67j8AgFfvaietP1aaYAngAe4/AMCY5Zh1sD+Yu3flAcrtPwAgDeP1U7I/A5F8C/KS7T8AADiL3S60P85c+2asXO0/AMBXh1kGtj+d3l6qLCftPwAAajV22rc/zSxrPm7y7D8AYBxOQ6u5PwJ5p6Jtvuw/AGANu8d4uz9tCDdtJovsPwAg5zITQ70/BFhdvZRY7D8AYN5xMQq/P4yfuzO1Juw/AECRKxVnwD8/5+zug/XrPwCwkoKFR8E/wZbbdf3E6z8AMMrNbibCPyhKhgweles/AFDFptcDwz8sPu/F4mXrPwAQMzzD38M/i4jJZ0g36z8AgHprNrrEP0owHSFLCes/APDRKDmTxT9+7/KF6NvqPwDwGCTNasY/oj1gMR2v6j8AkGbs+EDHP6dY0z/mguo/APAa9cAVyD+LcwnvQFfqPwCA9lQp6cg/J0urkCos6j8AQPgCNrvJP9HykxOgAeo/AAAsHO2Lyj8bPNskn9fpPwDQAVxRW8s/kLHHBSWu6T8AwLzMZynMPy/Ol/Iuhek/AGBI1TX2zD91S6TuulzpPwDARjS9wc0/OEjnncY06T8A4M+4AYzOP+ZSZy9PDek/AJAXwAlVzz+d1/+OUuboPwC4HxJsDtA/fADMn86/6D8A0JMOuHHQPw7DvtrAmeg/AHCGnmvU0D/7FyOqJ3ToPwDQSzOHNtE/CJqzrABP6D8ASCNnDZjRP1U+ZehJKug/AIDM4P/40T9gAvSVAQboPwBoY9dfWdI/KaPgYyXi5z8AqBQJMLnSP6213Hezvuc/AGBDEHIY0z/CJZdnqpvnPwAY7G0md9M/VwYX8gd55z8AMK/7T9XTPwwT1tvKVuc/AOAv4+4y1D9rtk8BABDmPzxbQpFsAn48lbRNAwAw5j9BXQBI6r+NPHjUlA0AUOY/t6XWhqd/jjytb04HAHDmP0wlVGvq/GE8rg/f/v+P5j/9DllMJ358vLzFYwcAsOY/AdrcSGjBirz2wVweANDmPxGTSZ0cP4M8PvYF6//v5j9TLeIaBIB+vICXhg4AEOc/UnkJcWb/ezwS6Wf8/y/nPySHvSbiAIw8ahGB3/9P5z/SAfFukQJuvJCcZw8AcOc/dJxUzXH8Z7w1yH76/4/nP4ME9Z7BvoE85sIg/v+v5z9lZMwpF35wvADJP+3/z+c/HIt7CHKAgLx2Gibp/+/nP675nW0owI086KOcBAAQ6D8zTOVR0n+JPI8skxcAMOg/gfMwtun+irycczMGAFDoP7w1ZWu/v4k8xolCIABw6D91exHzZb+LvAR59ev/j+g/V8s9om4AibzfBLwiALDoPwpL4DjfAH28ihsM5f/P6D8Fn/9GcQCIvEOOkfz/7+g/OHB60HuBgzzHX/oeABDpPwO033aRPok8uXtGEwAw6T92AphLToB/PG8H7ub/T+k/LmL/2fB+j7zREjze/2/pP7o4JpaqgnC8DYpF9P+P6T/vqGSRG4CHvD4umN3/r+k/N5NaiuBAh7xm+0nt/8/pPwDgm8EIzj88UZzxIADw6T8KW4gnqj+KvAawRREAEOo/VtpYmUj/dDz69rsHADDqPxhtK4qrvow8eR2XEABQ6j8weXjdyv6IPEgu9R0AcOo/26vYPXZBj7xSM1kcAJDqPxJ2woQCv468Sz5PKgCw6j9fP/88BP1pvNEertf/z+o/tHCQEuc+grx4BFHu/+/qP6PeDuA+Bmo8Ww1l2/8P6z+5Ch84yAZaPFfKqv7/L+s/HTwjdB4BebzcupXZ/0/rP58qhmgQ/3m8nGWeJABw6z8+T4bQRf+KPEAWh/n/j+s/+cPClnf+fDxPywTS/6/rP8Qr8u4n/2O8RVxB0v/P6z8h6jvut/9svN8JY/j/7+s/XAsulwNBgbxTdrXh/w/sPxlqt5RkwYs841f68f8v7D/txjCN7/5kvCTkv9z/T+w/dUfsvGg/hLz3uVTt/2/sP+zgU/CjfoQ81Y+Z6/+P7D/xkvmNBoNzPJohJSEAsOw/BA4YZI79aLycRpTd/8/sP3Lqxxy+fo48dsT96v/v7D/+iJ+tOb6OPCv4mhYAEO0/cVq5qJF9dTwd9w8NADDtP9rHcGmQwYk8xA956v9P7T8M/ljFNw5YvOWH3C4AcO0/RA/BTdaAf7yqgtwhAJDtP1xc/ZSPfHS8gwJr2P+v7T9+YSHFHX+MPDlHbCkA0O0/U7H/sp4BiDz1kETl/+/tP4nMUsbSAG48lParzf8P7j/SaS0gQIN/vN3IUtv/L+4/ZAgbysEAezzvFkLy/0/uP1GrlLCo/3I8EV6K6P9v7j9Zvu+xc/ZXvA3/nhEAkO4/AcgLXo2AhLxEF6Xf/6/uP7UgQ9UGAHg8oX8SGgDQ7j+SXFZg+AJQvMS8ugcA8O4/EeY1XURAhbwCjXr1/w/vPwWR7zkx+0+8x4rlHgAw7z9VEXPyrIGKPJQ0gvX/T+8/Q8fX1EE/ijxrTKn8/2/vP3V4mBz0AmK8QcT54f+P7z9L53f00X13PH7j4NL/r+8/MaN8mhkBb7ye5HccANDvP7GszkvugXE8McPg9//v7z9ah3ABNwVuvG5gZfT/D/A/2gocSa1+irxYeobz/y/wP+Cy/MNpf5e8Fw38/f9P8D9blMs0/r+XPIJNzQMAcPA/y1bkwIMAgjzoy/L5/4/wPxp1N77f/228ZdoMAQCw8D/rJuaufz+RvDjTpAEA0PA/959Iefp9gDz9/dr6/+/wP8Br1nAFBHe8lv26CwAQ8T9iC22E1ICOPF305fr/L/E/7zb9ZPq/nTzZmtUNAFDxP65QEnB3AJo8mlUhDwBw8T/u3uPi+f2NPCZUJ/z/j/E/c3I73DAAkTxZPD0SALDxP4gBA4B5f5k8t54p+P/P8T9njJ+rMvllvADUivT/7/E/61unnb9/kzykhosMABDyPyJb/ZFrgJ88A0OFAwAw8j8zv5/rwv+TPIT2vP//T/I/ci4ufucBdjzZISn1/2/yP2EMf3a7/H88PDqTFACQ8j8rQQI8ygJyvBNjVRQAsPI/Ah/yM4KAkrw7Uv7r/8/yP/LcTzh+/4i8lq24CwDw8j/FQTBQUf+FvK/ievv/D/M/nSheiHEAgbx/X6z+/y/zPxW3tz9d/5G8VmemDABQ8z+9gosign+VPCH3+xEAcPM/zNUNxLoAgDy5L1n5/4/zP1Gnsi2dP5S8QtLdBACw8z/hOHZwa3+FPFfJsvX/z/M/MRK/EDoCejwYtLDq/+/zP7BSsWZtf5g89K8yFQAQ9D8khRlfN/hnPCmLRxcAMPQ/Q1HccuYBgzxjtJXn/0/0P1qJsrhp/4k84HUE6P9v9D9U8sKbscCVvOfBb+//j/Q/cio68glAmzwEp77l/6/0P0V9Db+3/5S83icQFwDQ9D89atxxZMCZvOI+8A8A8PQ/HFOFC4l/lzzRS9wSABD1PzakZnFlBGA8eicFFgAw9T8JMiPOzr+WvExw2+z/T/U/16EFBXICibypVF/v/2/1PxJkyQ7mv5s8EhDmFwCQ9T+Q76+BxX6IPJI+yQMAsPU/wAy/CghBn7y8GUkdAND1PylHJfsqgZi8iXq45//v9T8Eae2At36UvAAAAAAAAAAAAwAAAAQAAAAEAAAABgAAAIP5ogBETm4A/CkVANFXJwDdNPUAYtvAADyZlQBBkEMAY1H+ALveqwC3YcUAOm4kANJNQgBJBuAACeouAByS0QDrHf4AKbEcAOg+pwD1NYIARLsuAJzphAC0JnAAQX5fANaROQBTgzkAnPQ5AItfhAAo+b0A+B87AN7/lwAPmAUAES/vAApaiwBtH20Az342AAnLJwBGT7cAnmY/AC3qXwC6J3UA5evHAD178QD3OQcAklKKAPtr6gAfsV8ACF2NADADVgB7/EYA8KtrACC8zwA29JoA46kdAF5hkQAIG+YAhZllAKAUXwCNQGgAgNj/ACdzTQAGBjEAylYVAMmocwB74mAAa4zAABnERwDNZ8MACejcAFmDKgCLdsQAphyWAESv3QAZV9EApT4FAAUH/wAzfj8AwjLoAJhP3gC7fTIAJj3DAB5r7wCf+F4ANR86AH/yygDxhx0AfJAhAGokfADVbvoAMC13ABU7QwC1FMYAwxmdAK3EwgAsTUEADABdAIZ9RgDjcS0Am8aaADNiAAC00nwAtKeXADdV1QDXPvYAoxAYAE12/ABknSoAcNerAGN8+AB6sFcAFxXnAMBJVgA71tkAp4Q4ACQjywDWincAWlQjAAAfuQDxChsAGc7fAJ8x/wBmHmoAmVdhAKz7RwB+f9gAImW3ADLoiQDmv2AA78TNAGw2CQBdP9QAFt7XAFg73gDem5IA0iIoACiG6ADiWE0AxsoyAAjjFgDgfcsAF8BQAPMdpwAY4FsALhM0AIMSYgCDSAEA9Y5bAK2wfwAe6fIASEpDABBn0wCq3dgArl9CAGphzgAKKKQA05m0AAam8gBcd38Ao8KDAGE8iACKc3gAr4xaAG/XvQAtpmMA9L/LAI2B7wAmwWcAVcpFAMrZNgAoqNIAwmGNABLJdwAEJhQAEkabAMRZxADIxUQATbKRAAAX8wDUQ60AKUnlAP3VEAAAvvwAHpTMAHDO7gATPvUA7PGAALPnwwDH+CgAkwWUAMFxPgAuCbMAC0XzAIgSnACrIHsALrWfAEeSwgB7Mi8ADFVtAHKnkABr5x8AMcuWAHkWSgBBeeIA9N+JAOiUlwDi5oQAmTGXAIjtawBfXzYAu/0OAEiatABnpGwAcXJCAI1dMgCfFbgAvOUJAI0xJQD3dDkAMAUcAA0MAQBLCGgALO5YAEeqkAB05wIAvdYkAPd9pgBuSHIAnxbvAI6UpgC0kfYA0VNRAM8K8gAgmDMA9Ut+ALJjaADdPl8AQF0DAIWJfwBVUikAN2TAAG3YEAAySDIAW0x1AE5x1ABFVG4ACwnBACr1aQAUZtUAJwedAF0EUAC0O9sA6nbFAIf5FwBJa30AHSe6AJZpKQDGzKwArRRUAJDiagCI2YkALHJQAASkvgB3B5QA8zBwAAD8JwDqcagAZsJJAGTgPQCX3YMAoz+XAEOU/QANhowAMUHeAJI5nQDdcIwAF7fnAAjfOwAVNysAXICgAFqAkwAQEZIAD+jYAGyArwDb/0sAOJAPAFkYdgBipRUAYcu7AMeJuQAQQL0A0vIEAEl1JwDrtvYA2yK7AAoUqgCJJi8AZIN2AAk7MwAOlBoAUTqqAB2jwgCv7a4AXCYSAG3CTQAtepwAwFaXAAM/gwAJ8PYAK0CMAG0xmQA5tAcADCAVANjDWwD1ksQAxq1LAE7KpQCnN80A5qk2AKuSlADdQmgAGWPeAHaM7wBoi1IA/Ns3AK6hqwDfFTEAAK6hAAz72gBkTWYA7QW3ACllMABXVr8AR/86AGr5uQB1vvMAKJPfAKuAMABmjPYABMsVAPoiBgDZ5B0APbOkAFcbjwA2zQkATkLpABO+pAAzI7UA8KoaAE9lqADSwaUACz8PAFt4zQAj+XYAe4sEAIkXcgDGplMAb27iAO/rAACbSlgAxNq3AKpmugB2z88A0QIdALHxLQCMmcEAw613AIZI2gD3XaAAxoD0AKzwLwDd7JoAP1y8ANDebQCQxx8AKtu2AKMlOgAAr5oArVOTALZXBAApLbQAS4B+ANoHpwB2qg4Ae1mhABYSKgDcty0A+uX9AInb/gCJvv0A5HZsAAap/AA+gHAAhW4VAP2H/wAoPgcAYWczACoYhgBNveoAs+evAI9tbgCVZzkAMb9bAITXSAAw3xYAxy1DACVhNQDJcM4AMMu4AL9s/QCkAKIABWzkAFrdoAAhb0cAYhLSALlchABwYUkAa1bgAJlSAQBQVTcAHtW3ADPxxAATbl8AXTDkAIUuqQAdssMAoTI2AAi3pADqsdQAFvchAI9p5AAn/3cADAOAAI1ALQBPzaAAIKWZALOi0wAvXQoAtPlCABHaywB9vtAAm9vBAKsXvQDKooEACGpcAC5VFwAnAFUAfxTwAOEHhgAUC2QAlkGNAIe+3gDa/SoAayW2AHuJNAAF8/4Aub+eAGhqTwBKKqgAT8RaAC34vADXWpgA9MeVAA1NjQAgOqYApFdfABQ/sQCAOJUAzCABAHHdhgDJ3rYAv2D1AE1lEQABB2sAjLCsALLA0ABRVUgAHvsOAJVywwCjBjsAwEA1AAbcewDgRcwATin6ANbKyADo80EAfGTeAJtk2ADZvjEApJfDAHdY1ABp48UA8NoTALo6PABGGEYAVXVfANK99QBuksYArC5dAA5E7QAcPkIAYcSHACn96QDn1vMAInzKAG+RNQAI4MUA/9eNAG5q4gCw/cYAkwjBAHxddABrrbIAzW6dAD5yewDGEWoA98+pAClz3wC1yboAtwBRAOKyDQB0uiQA5X1gAHTYigANFSwAgRgMAH5mlAABKRYAn3p2AP39vgBWRe8A2X42AOzZEwCLurkAxJf8ADGoJwDxbsMAlMU2ANioVgC0qLUAz8wOABKJLQBvVzQALFaJAJnO4wDWILkAa16qAD4qnAARX8wA/QtKAOH0+wCOO20A4oYsAOnUhAD8tKkA7+7RAC41yQAvOWEAOCFEABvZyACB/AoA+0pqAC8c2ABTtIQATpmMAFQizAAqVdwAwMbWAAsZlgAacLgAaZVkACZaYAA/Uu4AfxEPAPS1EQD8y/UANLwtADS87gDoXcwA3V5gAGeOmwCSM+8AyRe4AGFYmwDhV7wAUYPGANg+EADdcUgALRzdAK8YoQAhLEYAWfPXANl6mACeVMAAT4b6AFYG/ADlea4AiSI2ADitIgBnk9wAVeiqAIImOADK55sAUQ2kAJkzsQCp1w4AaQVIAGWy8AB/iKcAiEyXAPnRNgAhkrMAe4JKAJjPIQBAn9wA3EdVAOF0OgBn60IA/p3fAF7UXwB7Z6QAuqx6AFX2ogAriCMAQbpVAFluCAAhKoYAOUeDAInj5gDlntQASftAAP9W6QAcD8oAxVmKAJT6KwDTwcUAD8XPANtargBHxYYAhUNiACGGOwAseZQAEGGHACpMewCALBoAQ78SAIgmkAB4PIkAqMTkAOXbewDEOsIAJvTqAPdnigANkr8AZaMrAD2TsQC9fAsApFHcACfdYwBp4d0AmpQZAKgplQBozigACe20AESfIABOmMoAcIJjAH58IwAPuTIAp/WOABRW5wAh8QgAtZ0qAG9+TQClGVEAtfmrAILf1gCW3WEAFjYCAMQ6nwCDoqEAcu1tADmNegCCuKkAazJcAEYnWwAANO0A0gB3APz0VQABWU0A4HGA");
base64DecodeToExistingUint8Array(bufferView, 77459, "QPsh+T8AAAAALUR0PgAAAICYRvg8AAAAYFHMeDsAAACAgxvwOQAAAEAgJXo4AAAAgCKC4zYAAAAAHfNpNQ==");
}

var scratchBuffer = new ArrayBuffer(16);
var i32ScratchView = new Int32Array(scratchBuffer);
var f32ScratchView = new Float32Array(scratchBuffer);
var f64ScratchView = new Float64Array(scratchBuffer);

function wasm2js_scratch_load_i32(index) {
return i32ScratchView[index];
}

function wasm2js_scratch_store_i32(index, value) {
i32ScratchView[index] = value;
}

function wasm2js_scratch_load_f64() {
return f64ScratchView[0];
}

function wasm2js_scratch_store_f64(value) {
f64ScratchView[0] = value;
}

function wasm2js_scratch_load_f32() {
return f32ScratchView[2];
}

function wasm2js_scratch_store_f32(value) {
f32ScratchView[2] = value;
}

function asmFunc(env) {
var buffer = new ArrayBuffer(131072);
var HEAP8 = new Int8Array(buffer);
var HEAP16 = new Int16Array(buffer);
var HEAP32 = new Int32Array(buffer);
var HEAPU8 = new Uint8Array(buffer);
var HEAPU16 = new Uint16Array(buffer);
var HEAPU32 = new Uint32Array(buffer);
var HEAPF32 = new Float32Array(buffer);
var HEAPF64 = new Float64Array(buffer);
var Math_imul = Math.imul;
var Math_fround = Math.fround;
var Math_abs = Math.abs;
var Math_clz32 = Math.clz32;
var Math_min = Math.min;
var Math_max = Math.max;
var Math_floor = Math.floor;
var Math_ceil = Math.ceil;
var Math_trunc = Math.trunc;
var Math_sqrt = Math.sqrt;
var abort = env.abort;
var nan = NaN;
var infinity = Infinity;
var global$0 = 65536;
var __wasm_intrinsics_temp_i64 = 0;
var __wasm_intrinsics_temp_i64$hi = 0;
var i64toi32_i32$HIGH_BITS = 0;
// EMSCRIPTEN_START_FUNCS
;
function $0($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0;
$4_1 = 1;
label$1 : {
if (!$0_1) {
break label$1
}
if (!(!$3_1 | ($1_1 | $2_1 | 0 | 0) != (0 | 0) | 0)) {
break label$1
}
$4_1 = 11;
if (HEAPU8[($0_1 + 1597 | 0) >> 0]) {
break label$1
}
HEAP32[($0_1 + 4864 | 0) >> 2] = 0;
if (HEAPU8[($0_1 + 1596 | 0) >> 0]) {
return 7
}
if ((HEAP32[($0_1 + 1592 | 0) >> 2] | 0) == (2 | 0)) {
break label$1
}
$5_1 = HEAP32[($0_1 + 3088 | 0) >> 2];
$4_1 = ($5_1 | 0) != (3 | 0) ? 0 : 9;
if (!$3_1) {
break label$1
}
if (($5_1 | 0) == (3 | 0)) {
break label$1
}
label$3 : {
if (!$1_1) {
break label$3
}
if ($3_1 >>> 0 >= 64 >>> 0) {
$10_1 = $1_1;
$4_1 = 64;
label$5 : while (1) {
$6_1 = $4_1;
$4_1 = $10_1;
$5_1 = 0;
$7_1 = 0;
label$6 : while (1) {
$7_1 = ((Math_fround(Math_abs(HEAPF32[$4_1 >> 2])) < Math_fround(999999995904.0)) + $7_1 | 0) + (Math_fround(Math_abs(HEAPF32[(((($5_1 | $8_1 | 0) << 2 | 0) + $1_1 | 0) + 4 | 0) >> 2])) < Math_fround(999999995904.0)) | 0;
$4_1 = $4_1 + 8 | 0;
$5_1 = $5_1 + 2 | 0;
if (($5_1 | 0) != (64 | 0)) {
continue label$6
}
break label$6;
};
$10_1 = $10_1 + 256 | 0;
$9_1 = ($9_1 - $7_1 | 0) - -64 | 0;
$8_1 = $6_1;
$4_1 = $6_1 - -64 | 0;
if ($3_1 >>> 0 >= $4_1 >>> 0) {
continue label$5
}
break label$5;
};
}
label$7 : {
if ($3_1 >>> 0 <= $6_1 >>> 0) {
break label$7
}
$7_1 = $3_1 & 3 | 0;
label$8 : {
if (!$7_1) {
$5_1 = $6_1;
break label$8;
}
$4_1 = ($6_1 << 2 | 0) + $1_1 | 0;
$5_1 = $6_1;
label$10 : while (1) {
$5_1 = $5_1 + 1 | 0;
$9_1 = !(Math_fround(Math_abs(HEAPF32[$4_1 >> 2])) < Math_fround(999999995904.0)) + $9_1 | 0;
$4_1 = $4_1 + 4 | 0;
$7_1 = $7_1 - 1 | 0;
if ($7_1) {
continue label$10
}
break label$10;
};
}
if (($6_1 - $3_1 | 0) >>> 0 > -4 >>> 0) {
break label$7
}
$7_1 = $3_1 - $5_1 | 0;
$4_1 = ($5_1 << 2 | 0) + $1_1 | 0;
label$11 : while (1) {
$9_1 = !(Math_fround(Math_abs(HEAPF32[($4_1 + 12 | 0) >> 2])) < Math_fround(999999995904.0)) + (!(Math_fround(Math_abs(HEAPF32[($4_1 + 8 | 0) >> 2])) < Math_fround(999999995904.0)) + (!(Math_fround(Math_abs(HEAPF32[($4_1 + 4 | 0) >> 2])) < Math_fround(999999995904.0)) + (!(Math_fround(Math_abs(HEAPF32[$4_1 >> 2])) < Math_fround(999999995904.0)) + $9_1 | 0) | 0) | 0) | 0;
$4_1 = $4_1 + 16 | 0;
$7_1 = $7_1 - 4 | 0;
if ($7_1) {
continue label$11
}
break label$11;
};
}
if (!$9_1) {
break label$3
}
return 3;
}
$10_1 = 0;
HEAP8[($0_1 + 4848 | 0) >> 0] = 0;
$18_1 = $0_1 + 1248 | 0;
label$12 : while (1) {
$4_1 = $3_1 - $10_1 | 0;
$6_1 = HEAP32[($0_1 + 1388 | 0) >> 2];
$8_1 = $6_1 >> 31 | 0;
$13_1 = $6_1;
$14_1 = $8_1;
$5_1 = HEAP32[($0_1 + 1248 | 0) >> 2];
$8_1 = HEAP32[($5_1 + 96 | 0) >> 2];
$6_1 = $8_1 >> 31 | 0;
$11_1 = $8_1;
$7_1 = $6_1;
$9_1 = 1;
$6_1 = $9_1 + HEAP32[($0_1 + 1464 | 0) >> 2] | 0;
$8_1 = HEAP32[($0_1 + 1468 | 0) >> 2];
$8_1 = $6_1 >>> 0 < $9_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$12_1 = __wasm_i64_mul($11_1, $7_1, $6_1, $8_1);
$9_1 = $12_1;
$7_1 = i64toi32_i32$HIGH_BITS;
$16_1 = $7_1;
$8_1 = HEAP32[($5_1 + 84 | 0) >> 2];
$6_1 = $8_1 >> 31 | 0;
$15_1 = $8_1;
$11_1 = $6_1;
$12_1 = __wasm_i64_sdiv($9_1, $7_1, $8_1, $6_1);
$7_1 = i64toi32_i32$HIGH_BITS;
$6_1 = __wasm_i64_mul($12_1, $7_1, $8_1, $6_1);
$8_1 = $9_1;
$6_1 = __wasm_i64_sdiv(__wasm_i64_mul($13_1, $14_1, $8_1 - $6_1 | 0, $16_1 - (i64toi32_i32$HIGH_BITS + ($8_1 >>> 0 < $6_1 >>> 0) | 0) | 0), i64toi32_i32$HIGH_BITS, $15_1, $11_1);
$11_1 = i64toi32_i32$HIGH_BITS;
$9_1 = __wasm_i64_mul($12_1, $7_1, $13_1, $14_1);
$8_1 = $9_1 + $6_1 | 0;
$5_1 = $8_1;
$15_1 = HEAP32[($0_1 + 1456 | 0) >> 2];
$5_1 = $5_1 - $15_1 | 0;
$11_1 = HEAP32[($0_1 + 1460 | 0) >> 2];
$16_1 = $5_1 >>> 0 > $4_1 >>> 0;
$9_1 = $16_1 ? $4_1 : $5_1;
$12_1 = HEAP32[($0_1 + 1432 | 0) >> 2];
$13_1 = HEAP32[($0_1 + 1448 | 0) >> 2];
$17_1 = $13_1 << 2 | 0;
$4_1 = $12_1 + $17_1 | 0;
label$13 : {
if ($1_1) {
$61($4_1, ($10_1 << 2 | 0) + $1_1 | 0, $9_1 << 2 | 0);
$15_1 = HEAP32[($0_1 + 1456 | 0) >> 2];
$11_1 = HEAP32[($0_1 + 1460 | 0) >> 2];
$13_1 = HEAP32[($0_1 + 1448 | 0) >> 2];
break label$13;
}
$14_1 = $10_1 << 1 | 0;
$6_1 = 0;
if ($9_1 >>> 0 >= 8 >>> 0) {
$5_1 = $2_1 + $14_1 | 0;
$7_1 = 0;
label$16 : while (1) {
HEAPF32[$4_1 >> 2] = Math_fround(Math_fround(HEAP16[$5_1 >> 1] | 0) * Math_fround(.000030517578125));
HEAPF32[($4_1 + 4 | 0) >> 2] = Math_fround(Math_fround(HEAP16[($5_1 + 2 | 0) >> 1] | 0) * Math_fround(.000030517578125));
HEAPF32[($4_1 + 8 | 0) >> 2] = Math_fround(Math_fround(HEAP16[($5_1 + 4 | 0) >> 1] | 0) * Math_fround(.000030517578125));
HEAPF32[($4_1 + 12 | 0) >> 2] = Math_fround(Math_fround(HEAP16[($5_1 + 6 | 0) >> 1] | 0) * Math_fround(.000030517578125));
HEAPF32[($4_1 + 16 | 0) >> 2] = Math_fround(Math_fround(HEAP16[($5_1 + 8 | 0) >> 1] | 0) * Math_fround(.000030517578125));
HEAPF32[($4_1 + 20 | 0) >> 2] = Math_fround(Math_fround(HEAP16[($5_1 + 10 | 0) >> 1] | 0) * Math_fround(.000030517578125));
HEAPF32[($4_1 + 24 | 0) >> 2] = Math_fround(Math_fround(HEAP16[($5_1 + 12 | 0) >> 1] | 0) * Math_fround(.000030517578125));
HEAPF32[($4_1 + 28 | 0) >> 2] = Math_fround(Math_fround(HEAP16[($5_1 + 14 | 0) >> 1] | 0) * Math_fround(.000030517578125));
$5_1 = $5_1 + 16 | 0;
$4_1 = $4_1 + 32 | 0;
$8_1 = $7_1 + 16 | 0;
$6_1 = $7_1 + 8 | 0;
$7_1 = $6_1;
if ($8_1 >>> 0 <= $9_1 >>> 0) {
continue label$16
}
break label$16;
};
}
if ($6_1 >>> 0 >= $9_1 >>> 0) {
break label$13
}
$8_1 = $6_1;
$7_1 = $9_1 & 3 | 0;
if ($7_1) {
$4_1 = (($6_1 << 1 | 0) + $14_1 | 0) + $2_1 | 0;
$5_1 = ($17_1 + ($6_1 << 2 | 0) | 0) + $12_1 | 0;
$8_1 = $6_1 + $7_1 | 0;
$7_1 = $7_1 << 2 | 0;
label$18 : while (1) {
HEAPF32[$5_1 >> 2] = Math_fround(Math_fround(HEAP16[$4_1 >> 1] | 0) * Math_fround(.000030517578125));
$4_1 = $4_1 + 2 | 0;
$5_1 = $5_1 + 4 | 0;
$7_1 = $7_1 - 4 | 0;
if ($7_1) {
continue label$18
}
break label$18;
};
}
if (($6_1 - $9_1 | 0) >>> 0 > -4 >>> 0) {
break label$13
}
$4_1 = (($8_1 << 2 | 0) + $17_1 | 0) + $12_1 | 0;
$5_1 = (($8_1 << 1 | 0) + $14_1 | 0) + $2_1 | 0;
$7_1 = $9_1 - $8_1 | 0;
label$19 : while (1) {
HEAPF32[$4_1 >> 2] = Math_fround(Math_fround(HEAP16[$5_1 >> 1] | 0) * Math_fround(.000030517578125));
HEAPF32[($4_1 + 4 | 0) >> 2] = Math_fround(Math_fround(HEAP16[($5_1 + 2 | 0) >> 1] | 0) * Math_fround(.000030517578125));
HEAPF32[($4_1 + 8 | 0) >> 2] = Math_fround(Math_fround(HEAP16[($5_1 + 4 | 0) >> 1] | 0) * Math_fround(.000030517578125));
HEAPF32[($4_1 + 12 | 0) >> 2] = Math_fround(Math_fround(HEAP16[($5_1 + 6 | 0) >> 1] | 0) * Math_fround(.000030517578125));
$4_1 = $4_1 + 16 | 0;
$5_1 = $5_1 + 8 | 0;
$7_1 = $7_1 - 4 | 0;
if ($7_1) {
continue label$19
}
break label$19;
};
}
HEAP32[($0_1 + 1448 | 0) >> 2] = $9_1 + $13_1 | 0;
$8_1 = $11_1;
$6_1 = $9_1 + $15_1 | 0;
$8_1 = $9_1 >>> 0 > $6_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$11_1 = $6_1;
$6_1 = $0_1;
HEAP32[($6_1 + 1456 | 0) >> 2] = $11_1;
HEAP32[($6_1 + 1460 | 0) >> 2] = $8_1;
if (!$16_1) {
$1($18_1, 1)
}
$10_1 = $9_1 + $10_1 | 0;
if ($3_1 >>> 0 > $10_1 >>> 0) {
continue label$12
}
break label$12;
};
$4_1 = 11;
if (HEAPU8[($0_1 + 1597 | 0) >> 0]) {
break label$1
}
HEAP32[($0_1 + 4864 | 0) >> 2] = 0;
$4_1 = HEAPU8[($0_1 + 1596 | 0) >> 0] ? 7 : 0;
}
return $4_1;
}

function $1($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = Math_fround(0), $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0.0, $13_1 = 0, $14_1 = Math_fround(0), $15_1 = Math_fround(0), $16_1 = 0, $17_1 = 0.0, $18_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f32$0 = Math_fround(0);
$8_1 = global$0 - 144 | 0;
global$0 = $8_1;
$11_1 = HEAP32[($0_1 + 216 | 0) >> 2];
$2_1 = HEAP32[($0_1 + 220 | 0) >> 2];
$4_1 = HEAP32[($0_1 + 200 | 0) >> 2];
label$1 : {
if (!$4_1) {
$9_1 = HEAP32[$0_1 >> 2];
break label$1;
}
$9_1 = HEAP32[$0_1 >> 2];
if (!($2_1 | $11_1 | 0)) {
$47($8_1 + 16 | 0, HEAP32[($0_1 + 184 | 0) >> 2], $4_1);
$12_1 = HEAPF64[($8_1 + 16 | 0) >> 3];
(wasm2js_i32$0 = $0_1, wasm2js_f32$0 = $59(HEAPF64[($9_1 + 136 | 0) >> 3], HEAPF64[($9_1 + 144 | 0) >> 3] * Math_sqrt(HEAPF64[($8_1 + 24 | 0) >> 3])) < Math_abs($12_1) ? Math_fround($12_1) : Math_fround(0.0)), HEAPF32[(wasm2js_i32$0 + 188 | 0) >> 2] = wasm2js_f32$0;
}
if (!$1_1) {
break label$1
}
if (!HEAP32[($9_1 + 104 | 0) >> 2]) {
break label$1
}
$47($8_1 + 16 | 0, HEAP32[($0_1 + 184 | 0) >> 2], $4_1);
$12_1 = HEAPF64[($8_1 + 16 | 0) >> 3];
(wasm2js_i32$0 = $0_1, wasm2js_f32$0 = $59(HEAPF64[($9_1 + 136 | 0) >> 3], HEAPF64[($9_1 + 144 | 0) >> 3] * Math_sqrt(HEAPF64[($8_1 + 24 | 0) >> 3])) < Math_abs($12_1) ? Math_fround($12_1) : Math_fround(0.0)), HEAPF32[(wasm2js_i32$0 + 192 | 0) >> 2] = wasm2js_f32$0;
}
$1_1 = 1;
$6_1 = $1_1 + $11_1 | 0;
$3_1 = $1_1 >>> 0 > $6_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
HEAP32[($0_1 + 216 | 0) >> 2] = $6_1;
HEAP32[($0_1 + 220 | 0) >> 2] = $3_1;
$3_1 = HEAP32[($0_1 + 204 | 0) >> 2];
$1_1 = $3_1 >> 31 | 0;
$1_1 = __wasm_i64_srem($11_1, $2_1, $3_1, $1_1);
$16_1 = $1_1;
$6_1 = HEAP32[($0_1 + 184 | 0) >> 2];
$5_1 = Math_fround(HEAPF64[($9_1 + 128 | 0) >> 3]);
if ($4_1 >>> 0 >= 64 >>> 0) {
$11_1 = $6_1;
$1_1 = 64;
label$5 : while (1) {
$7_1 = $1_1;
$1_1 = $11_1;
$3_1 = 0;
$2_1 = 0;
label$6 : while (1) {
$2_1 = (($5_1 > Math_fround(Math_abs(HEAPF32[$1_1 >> 2]))) + $2_1 | 0) + ($5_1 > Math_fround(Math_abs(HEAPF32[(((($3_1 | $10_1 | 0) << 2 | 0) + $6_1 | 0) + 4 | 0) >> 2]))) | 0;
$1_1 = $1_1 + 8 | 0;
$3_1 = $3_1 + 2 | 0;
if (($3_1 | 0) != (64 | 0)) {
continue label$6
}
break label$6;
};
$11_1 = $11_1 + 256 | 0;
$13_1 = ($13_1 - $2_1 | 0) - -64 | 0;
$10_1 = $7_1;
$1_1 = $7_1 - -64 | 0;
if ($4_1 >>> 0 >= $1_1 >>> 0) {
continue label$5
}
break label$5;
};
}
$10_1 = $16_1 << 4 | 0;
$11_1 = HEAP32[($0_1 + 196 | 0) >> 2];
label$7 : {
if ($4_1 >>> 0 <= $7_1 >>> 0) {
break label$7
}
$2_1 = $4_1 & 3 | 0;
label$8 : {
if (!$2_1) {
$3_1 = $7_1;
break label$8;
}
$1_1 = ($7_1 << 2 | 0) + $6_1 | 0;
$3_1 = $7_1;
label$10 : while (1) {
$3_1 = $3_1 + 1 | 0;
$13_1 = !($5_1 > Math_fround(Math_abs(HEAPF32[$1_1 >> 2]))) + $13_1 | 0;
$1_1 = $1_1 + 4 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue label$10
}
break label$10;
};
}
if (($7_1 - $4_1 | 0) >>> 0 > -4 >>> 0) {
break label$7
}
$2_1 = $4_1 - $3_1 | 0;
$1_1 = ($3_1 << 2 | 0) + $6_1 | 0;
label$11 : while (1) {
$13_1 = !($5_1 > Math_fround(Math_abs(HEAPF32[($1_1 + 12 | 0) >> 2]))) + (!($5_1 > Math_fround(Math_abs(HEAPF32[($1_1 + 8 | 0) >> 2]))) + (!($5_1 > Math_fround(Math_abs(HEAPF32[($1_1 + 4 | 0) >> 2]))) + (!($5_1 > Math_fround(Math_abs(HEAPF32[$1_1 >> 2]))) + $13_1 | 0) | 0) | 0) | 0;
$1_1 = $1_1 + 16 | 0;
$2_1 = $2_1 - 4 | 0;
if ($2_1) {
continue label$11
}
break label$11;
};
}
$7_1 = $10_1 + $11_1 | 0;
$12_1 = +($13_1 >>> 0) / +((($4_1 | 0) > (1 | 0) ? $4_1 : 1) >>> 0);
label$12 : {
label$13 : {
if (($4_1 | 0) <= (0 | 0)) {
$2_1 = 0;
break label$13;
}
$14_1 = Math_fround(infinity);
$15_1 = Math_fround(-infinity);
$10_1 = 0;
$2_1 = 0;
label$15 : while (1) {
$5_1 = HEAPF32[(($10_1 << 2 | 0) + $6_1 | 0) >> 2];
label$16 : {
if (($2_1 | 0) > (0 | 0)) {
$1_1 = $8_1 + 16 | 0;
$3_1 = $2_1;
label$18 : while (1) {
if ($5_1 == HEAPF32[$1_1 >> 2]) {
break label$16
}
$1_1 = $1_1 + 4 | 0;
$3_1 = $3_1 - 1 | 0;
if ($3_1) {
continue label$18
}
break label$18;
};
}
$1_1 = 0;
if ((HEAP32[($9_1 + 180 | 0) >> 2] | 0) == ($2_1 | 0)) {
break label$12
}
$15_1 = $5_1 < $15_1 ? $15_1 : $5_1;
$14_1 = $5_1 > $14_1 ? $14_1 : $5_1;
if (HEAPF64[($9_1 + 160 | 0) >> 3] < +Math_fround($15_1 - $14_1)) {
break label$12
}
HEAPF32[(($8_1 + 16 | 0) + ($2_1 << 2 | 0) | 0) >> 2] = $5_1;
$2_1 = $2_1 + 1 | 0;
}
$10_1 = $10_1 + 1 | 0;
if (($4_1 | 0) != ($10_1 | 0)) {
continue label$15
}
break label$15;
};
}
$1_1 = 1;
if ((HEAP32[($9_1 + 176 | 0) >> 2] | 0) >= ($2_1 | 0)) {
break label$12
}
$17_1 = $48($6_1, $4_1, 1);
$18_1 = HEAPF64[($9_1 + 168 | 0) >> 3];
$47($8_1, $6_1, $4_1);
$1_1 = $18_1 * HEAPF64[($8_1 + 8 | 0) >> 3] * +($4_1 | 0) <= $17_1;
}
HEAP8[($7_1 + 8 | 0) >> 0] = $1_1;
HEAPF64[$7_1 >> 3] = $12_1;
$10_1 = HEAP32[($0_1 + 184 | 0) >> 2];
$5_1 = HEAPF32[($0_1 + 188 | 0) >> 2];
label$19 : {
if ($5_1 == Math_fround(0.0)) {
break label$19
}
if (($4_1 | 0) <= (0 | 0)) {
break label$19
}
$1_1 = $10_1;
$3_1 = 1;
label$20 : while (1) {
HEAPF32[$1_1 >> 2] = Math_fround(HEAPF32[$1_1 >> 2] - $5_1);
$5_1 = HEAPF32[($0_1 + 188 | 0) >> 2];
if ($5_1 == Math_fround(0.0)) {
break label$19
}
$1_1 = $1_1 + 4 | 0;
$2_1 = ($3_1 | 0) < ($4_1 | 0);
$3_1 = $3_1 + 1 | 0;
if ($2_1) {
continue label$20
}
break label$20;
};
}
HEAP32[($0_1 + 200 | 0) >> 2] = 0;
$6_1 = HEAP32[($0_1 + 156 | 0) >> 2] + ($4_1 >> 31 | 0) | 0;
$1_1 = $4_1;
$7_1 = $1_1 + HEAP32[($0_1 + 152 | 0) >> 2] | 0;
$6_1 = $7_1 >>> 0 < $1_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
HEAP32[($0_1 + 152 | 0) >> 2] = $7_1;
HEAP32[($0_1 + 156 | 0) >> 2] = $6_1;
$10($0_1 + 16 | 0, 0, $10_1, $1_1);
global$0 = $8_1 + 144 | 0;
}

function $2($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0;
$8_1 = global$0 - 432 | 0;
global$0 = $8_1;
$6_1 = $1_1 + 56 | 0;
$7_1 = HEAP32[$6_1 >> 2];
$5_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$4_1 = $8_1 + 120 | 0;
HEAP32[$4_1 >> 2] = $7_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$10_1 = $1_1 + 48 | 0;
$6_1 = $10_1;
$7_1 = HEAP32[$6_1 >> 2];
$4_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$5_1 = $8_1 + 112 | 0;
HEAP32[$5_1 >> 2] = $7_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $4_1;
$12_1 = $1_1 + 40 | 0;
$6_1 = $12_1;
$7_1 = HEAP32[$6_1 >> 2];
$5_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$4_1 = $8_1 + 104 | 0;
HEAP32[$4_1 >> 2] = $7_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$13_1 = $1_1 + 32 | 0;
$6_1 = $13_1;
$7_1 = HEAP32[$6_1 >> 2];
$4_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$5_1 = $8_1 + 96 | 0;
HEAP32[$5_1 >> 2] = $7_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $4_1;
$14_1 = $1_1 + 24 | 0;
$6_1 = $14_1;
$7_1 = HEAP32[$6_1 >> 2];
$5_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$4_1 = $8_1 + 88 | 0;
HEAP32[$4_1 >> 2] = $7_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$15_1 = $1_1 + 16 | 0;
$6_1 = $15_1;
$7_1 = HEAP32[$6_1 >> 2];
$4_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$5_1 = $8_1 + 80 | 0;
HEAP32[$5_1 >> 2] = $7_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $4_1;
$16_1 = $1_1 + 8 | 0;
$6_1 = $16_1;
$7_1 = HEAP32[$6_1 >> 2];
$5_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$4_1 = $8_1 + 72 | 0;
HEAP32[$4_1 >> 2] = $7_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$6_1 = $1_1 + 72 | 0;
$7_1 = HEAP32[$6_1 >> 2];
$4_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$5_1 = $8_1 + 136 | 0;
HEAP32[$5_1 >> 2] = $7_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $4_1;
$6_1 = $1_1 + 80 | 0;
$7_1 = HEAP32[$6_1 >> 2];
$5_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$4_1 = $8_1 + 144 | 0;
HEAP32[$4_1 >> 2] = $7_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$6_1 = $1_1 + 88 | 0;
$7_1 = HEAP32[$6_1 >> 2];
$4_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$5_1 = $8_1 + 152 | 0;
HEAP32[$5_1 >> 2] = $7_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $4_1;
$6_1 = $1_1 + 96 | 0;
$7_1 = HEAP32[$6_1 >> 2];
$5_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$4_1 = $8_1 + 160 | 0;
HEAP32[$4_1 >> 2] = $7_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$6_1 = $1_1 + 104 | 0;
$7_1 = HEAP32[$6_1 >> 2];
$4_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$5_1 = $8_1 + 168 | 0;
HEAP32[$5_1 >> 2] = $7_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $4_1;
$6_1 = $1_1 + 112 | 0;
$7_1 = HEAP32[$6_1 >> 2];
$5_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$4_1 = $8_1 + 176 | 0;
HEAP32[$4_1 >> 2] = $7_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$6_1 = $1_1 + 120 | 0;
$7_1 = HEAP32[$6_1 >> 2];
$4_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$5_1 = $8_1 + 184 | 0;
HEAP32[$5_1 >> 2] = $7_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $4_1;
$5_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$4_1 = $8_1;
HEAP32[($4_1 + 64 | 0) >> 2] = HEAP32[$1_1 >> 2];
HEAP32[($4_1 + 68 | 0) >> 2] = $5_1;
$5_1 = $4_1;
$4_1 = HEAP32[($1_1 + 68 | 0) >> 2];
HEAP32[($5_1 + 128 | 0) >> 2] = HEAP32[($1_1 + 64 | 0) >> 2];
HEAP32[($5_1 + 132 | 0) >> 2] = $4_1;
$63($5_1 + 192 | 0, 0, 240);
$9_1 = $3_1 ? (HEAP32[($0_1 + 60 | 0) >> 2] | 0) != (0 | 0) : $9_1;
$11_1 = $1_1 - -64 | 0;
$3_1 = $5_1 + 56 | 0;
$5_1 = $3_1;
$4_1 = 0;
HEAP8[$5_1 >> 0] = $4_1;
HEAP8[($5_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($5_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($5_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
$4_1 = 0;
HEAP8[($5_1 + 4 | 0) >> 0] = $4_1;
HEAP8[($5_1 + 5 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($5_1 + 6 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($5_1 + 7 | 0) >> 0] = $4_1 >>> 24 | 0;
$5_1 = $8_1 + 16 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $8_1 + 24 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $8_1 + 32 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $8_1;
$4_1 = 0;
HEAP8[($5_1 + 48 | 0) >> 0] = $4_1;
HEAP8[($5_1 + 49 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($5_1 + 50 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($5_1 + 51 | 0) >> 0] = $4_1 >>> 24 | 0;
$4_1 = 0;
HEAP8[($5_1 + 52 | 0) >> 0] = $4_1;
HEAP8[($5_1 + 53 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($5_1 + 54 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($5_1 + 55 | 0) >> 0] = $4_1 >>> 24 | 0;
HEAP32[($5_1 + 8 | 0) >> 2] = 0;
HEAP32[($5_1 + 12 | 0) >> 2] = 0;
$7_1 = $61($1_1, $5_1 - -64 | 0, 368);
HEAP8[($7_1 + 376 | 0) >> 0] = $9_1;
$5_1 = $7_1;
HEAP32[($5_1 + 368 | 0) >> 2] = 0;
HEAP32[($5_1 + 372 | 0) >> 2] = 0;
HEAP32[($5_1 + 400 | 0) >> 2] = 0;
HEAP32[($5_1 + 404 | 0) >> 2] = 0;
$5_1 = $5_1 + 408 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $7_1 + 416 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $7_1 + 424 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $7_1 + 429 | 0;
$4_1 = $5_1;
$1_1 = 0;
HEAP8[$4_1 >> 0] = $1_1;
HEAP8[($4_1 + 1 | 0) >> 0] = $1_1 >>> 8 | 0;
HEAP8[($4_1 + 2 | 0) >> 0] = $1_1 >>> 16 | 0;
HEAP8[($4_1 + 3 | 0) >> 0] = $1_1 >>> 24 | 0;
$1_1 = 0;
HEAP8[($4_1 + 4 | 0) >> 0] = $1_1;
HEAP8[($4_1 + 5 | 0) >> 0] = $1_1 >>> 8 | 0;
HEAP8[($4_1 + 6 | 0) >> 0] = $1_1 >>> 16 | 0;
HEAP8[($4_1 + 7 | 0) >> 0] = $1_1 >>> 24 | 0;
$5_1 = HEAPU8[($8_1 + 45 | 0) >> 0] | (HEAPU8[($8_1 + 46 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($8_1 + 47 | 0) >> 0] << 16 | 0 | (HEAPU8[($8_1 + 48 | 0) >> 0] << 24 | 0) | 0) | 0;
$4_1 = $7_1;
$1_1 = HEAPU8[($8_1 + 41 | 0) >> 0] | (HEAPU8[($8_1 + 42 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($8_1 + 43 | 0) >> 0] << 16 | 0 | (HEAPU8[($8_1 + 44 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[($4_1 + 377 | 0) >> 0] = $1_1;
HEAP8[($4_1 + 378 | 0) >> 0] = $1_1 >>> 8 | 0;
HEAP8[($4_1 + 379 | 0) >> 0] = $1_1 >>> 16 | 0;
HEAP8[($4_1 + 380 | 0) >> 0] = $1_1 >>> 24 | 0;
HEAP8[($4_1 + 381 | 0) >> 0] = $5_1;
HEAP8[($4_1 + 382 | 0) >> 0] = $5_1 >>> 8 | 0;
HEAP8[($4_1 + 383 | 0) >> 0] = $5_1 >>> 16 | 0;
HEAP8[($4_1 + 384 | 0) >> 0] = $5_1 >>> 24 | 0;
$6_1 = $8_1 + 49 | 0;
$1_1 = $6_1;
$1_1 = HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$5_1 = $4_1 + 385 | 0;
$4_1 = HEAPU8[($6_1 + 4 | 0) >> 0] | (HEAPU8[($6_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($6_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($6_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$5_1 >> 0] = $1_1;
HEAP8[($5_1 + 1 | 0) >> 0] = $1_1 >>> 8 | 0;
HEAP8[($5_1 + 2 | 0) >> 0] = $1_1 >>> 16 | 0;
HEAP8[($5_1 + 3 | 0) >> 0] = $1_1 >>> 24 | 0;
HEAP8[($5_1 + 4 | 0) >> 0] = $4_1;
HEAP8[($5_1 + 5 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($5_1 + 6 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($5_1 + 7 | 0) >> 0] = $4_1 >>> 24 | 0;
$6_1 = $3_1;
$1_1 = HEAPU8[$6_1 >> 0] | (HEAPU8[($6_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($6_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($6_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$5_1 = HEAPU8[($6_1 + 4 | 0) >> 0] | (HEAPU8[($6_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($6_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($6_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$4_1 = $7_1 + 392 | 0;
HEAP8[$4_1 >> 0] = $1_1;
HEAP8[($4_1 + 1 | 0) >> 0] = $1_1 >>> 8 | 0;
HEAP8[($4_1 + 2 | 0) >> 0] = $1_1 >>> 16 | 0;
HEAP8[($4_1 + 3 | 0) >> 0] = $1_1 >>> 24 | 0;
HEAP8[($4_1 + 4 | 0) >> 0] = $5_1;
HEAP8[($4_1 + 5 | 0) >> 0] = $5_1 >>> 8 | 0;
HEAP8[($4_1 + 6 | 0) >> 0] = $5_1 >>> 16 | 0;
HEAP8[($4_1 + 7 | 0) >> 0] = $5_1 >>> 24 | 0;
$4_1 = HEAP32[($8_1 + 8 | 0) >> 2];
$5_1 = $7_1;
HEAP32[($5_1 + 444 | 0) >> 2] = HEAP32[($8_1 + 4 | 0) >> 2];
HEAP32[($5_1 + 448 | 0) >> 2] = $4_1;
$6_1 = $8_1 + 12 | 0;
$1_1 = HEAP32[$6_1 >> 2];
$4_1 = $5_1 + 452 | 0;
$5_1 = HEAP32[($6_1 + 4 | 0) >> 2];
HEAP32[$4_1 >> 2] = $1_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$6_1 = $8_1 + 20 | 0;
$1_1 = HEAP32[$6_1 >> 2];
$4_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$5_1 = $7_1 + 460 | 0;
HEAP32[$5_1 >> 2] = $1_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $4_1;
$6_1 = $8_1 + 28 | 0;
$1_1 = HEAP32[$6_1 >> 2];
$5_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$4_1 = $7_1 + 468 | 0;
HEAP32[$4_1 >> 2] = $1_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
HEAP32[($7_1 + 476 | 0) >> 2] = HEAP32[($8_1 + 36 | 0) >> 2];
$4_1 = $10_1;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $12_1;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $13_1;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $14_1;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $15_1;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $16_1;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $7_1;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
HEAP32[($4_1 + 480 | 0) >> 2] = 0;
HEAP32[($4_1 + 484 | 0) >> 2] = 0;
HEAP32[($4_1 + 60 | 0) >> 2] = 0;
$4_1 = $4_1 + 488 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
if ((HEAP32[($0_1 + 68 | 0) >> 2] | 0) > (0 | 0)) {
$9_1 = 0;
$3_1 = 0;
label$3 : while (1) {
$10_1 = HEAP32[($0_1 + 624 | 0) >> 2];
$1_1 = $9_1 + HEAP32[($7_1 + 56 | 0) >> 2] | 0;
HEAP32[$1_1 >> 2] = $3_1;
$4_1 = $1_1 + 152 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = -1048576;
$4_1 = $1_1 + 144 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = -1048576;
$4_1 = $1_1 + 136 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = -1048576;
$4_1 = $1_1 + 48 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 40 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 32 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 24 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
HEAP32[($1_1 + 4 | 0) >> 2] = 0;
HEAP32[($1_1 + 8 | 0) >> 2] = $2_1;
$4_1 = $1_1 + 16 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
HEAP8[($1_1 - -64 | 0) >> 0] = 0;
$4_1 = $1_1 + 56 | 0;
HEAP32[$4_1 >> 2] = 1;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 80 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 72 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 96 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 104 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = 0 - $10_1 | 0;
$5_1 = $4_1 >> 31 | 0;
$6_1 = $4_1;
$4_1 = $1_1 + 88 | 0;
HEAP32[$4_1 >> 2] = $6_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$4_1 = $1_1 + 128 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 120 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = -1048576;
$4_1 = $1_1 + 112 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = -1048576;
$9_1 = $9_1 + 168 | 0;
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) < (HEAP32[($0_1 + 68 | 0) >> 2] | 0)) {
continue label$3
}
break label$3;
};
}
$4_1 = $11_1;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
HEAP32[($7_1 + 124 | 0) >> 2] = 0;
$4_1 = $4_1 + 48 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $11_1 + 40 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $11_1 + 32 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $11_1 + 24 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $11_1 + 16 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $11_1 + 8 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
if ((HEAP32[($0_1 + 68 | 0) >> 2] | 0) > (0 | 0)) {
$9_1 = 0;
$3_1 = 0;
label$5 : while (1) {
$10_1 = HEAP32[($0_1 + 624 | 0) >> 2];
$1_1 = $9_1 + HEAP32[($7_1 + 120 | 0) >> 2] | 0;
HEAP32[$1_1 >> 2] = $3_1;
$4_1 = $1_1 + 152 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = -1048576;
$4_1 = $1_1 + 144 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = -1048576;
$4_1 = $1_1 + 136 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = -1048576;
$4_1 = $1_1 + 48 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 40 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 32 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 24 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 16 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 4 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
HEAP8[($1_1 - -64 | 0) >> 0] = 0;
$4_1 = $1_1 + 56 | 0;
HEAP32[$4_1 >> 2] = 1;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 80 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 72 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = 0 - $10_1 | 0;
$5_1 = $4_1 >> 31 | 0;
$2_1 = $4_1;
$4_1 = $1_1 + 88 | 0;
HEAP32[$4_1 >> 2] = $2_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$4_1 = $1_1 + 96 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 104 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 128 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $1_1 + 120 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = -1048576;
$4_1 = $1_1 + 112 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = -1048576;
$9_1 = $9_1 + 168 | 0;
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) < (HEAP32[($0_1 + 68 | 0) >> 2] | 0)) {
continue label$5
}
break label$5;
};
}
global$0 = $8_1 + 432 | 0;
}

function $3($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0.0;
$5_1 = HEAP32[($2_1 + 8 | 0) >> 2];
label$1 : {
if (($5_1 | 0) == (15 | 0)) {
break label$1
}
$9_1 = ($5_1 << 3 | 0) + $1_1 | 0;
$3_1 = $9_1 + 128 | 0;
$8_1 = $3_1;
$11_1 = HEAP32[$3_1 >> 2];
$4_1 = $11_1;
$3_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$6_1 = 1;
$4_1 = $6_1 + $4_1 | 0;
$7_1 = $4_1 >>> 0 < $6_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
HEAP32[$8_1 >> 2] = $4_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $7_1;
if ($11_1 | $3_1 | 0) {
break label$1
}
$7_1 = HEAP32[($1_1 + 372 | 0) >> 2];
$3_1 = $9_1 + 248 | 0;
HEAP32[$3_1 >> 2] = HEAP32[($1_1 + 368 | 0) >> 2];
HEAP32[($3_1 + 4 | 0) >> 2] = $7_1;
}
$4_1 = HEAP32[($1_1 + 372 | 0) >> 2];
$8_1 = 1;
$3_1 = $8_1 + HEAP32[($1_1 + 368 | 0) >> 2] | 0;
$4_1 = $3_1 >>> 0 < $8_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
HEAP32[($1_1 + 368 | 0) >> 2] = $3_1;
HEAP32[($1_1 + 372 | 0) >> 2] = $4_1;
label$2 : {
if ((HEAPU8[($1_1 + 376 | 0) >> 0] | 0) != (1 | 0)) {
break label$2
}
$3_1 = HEAP32[($0_1 + 96 | 0) >> 2];
$4_1 = $3_1 >> 31 | 0;
$12_1 = $3_1;
$9_1 = $4_1;
$11_1 = __wasm_i64_mul($3_1, $4_1, HEAP32[$2_1 >> 2], HEAP32[($2_1 + 4 | 0) >> 2]);
$10_1 = i64toi32_i32$HIGH_BITS;
label$3 : {
if (!HEAP32[($0_1 + 104 | 0) >> 2]) {
$6_1 = HEAP32[($0_1 + 88 | 0) >> 2];
$4_1 = $6_1 >> 31 | 0;
$12_1 = $6_1;
$9_1 = $4_1;
break label$3;
}
$4_1 = HEAP32[($0_1 + 616 | 0) >> 2];
$6_1 = $4_1 >> 31 | 0;
$12_1 = __wasm_i64_mul($4_1, $6_1, $12_1, $9_1);
$9_1 = i64toi32_i32$HIGH_BITS;
$14_1 = Math_floor(+(HEAP32[($0_1 + 100 | 0) >> 2] - $3_1 | 0 | 0) * .5);
label$5 : {
if (Math_abs($14_1) < 9223372036854775808.0) {
$3_1 = ~~$14_1 >>> 0;
if (Math_abs($14_1) >= 1.0) {
if ($14_1 > 0.0) {
$14_1 = Math_min(Math_floor($14_1 * 2.3283064365386963e-10), 4294967295.0)
} else {
$14_1 = Math_ceil(($14_1 - +(~~$14_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)
}
$6_1 = ~~$14_1 >>> 0;
} else {
$6_1 = 0
}
break label$5;
}
$3_1 = 0;
$6_1 = -2147483648;
}
$8_1 = $11_1;
$7_1 = $8_1 + $3_1 | 0;
$3_1 = $6_1 + $10_1 | 0;
$11_1 = $7_1;
$10_1 = $7_1 >>> 0 < $8_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
}
label$7 : {
label$8 : {
label$9 : {
switch ($5_1 - 10 | 0 | 0) {
case 0:
$7_1 = $10_1 + $9_1 | 0;
$8_1 = $11_1;
$4_1 = $12_1 + $8_1 | 0;
$12_1 = $4_1;
$9_1 = $4_1 >>> 0 < $8_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
break label$8;
case 5:
break label$9;
default:
break label$7;
};
}
$13_1 = HEAP32[($1_1 + 392 | 0) >> 2];
$7_1 = $13_1;
$5_1 = HEAP32[($1_1 + 396 | 0) >> 2];
$4_1 = $10_1 + $9_1 | 0;
$8_1 = $11_1;
$3_1 = $8_1 + $12_1 | 0;
$4_1 = $3_1 >>> 0 < $8_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$12_1 = $3_1;
$9_1 = $4_1;
$7_1 = $3_1 >>> 0 < $7_1 >>> 0 & ($4_1 | 0) <= ($5_1 | 0) | 0 | ($4_1 | 0) < ($5_1 | 0) | 0;
HEAP32[($1_1 + 392 | 0) >> 2] = $7_1 ? $13_1 : $3_1;
HEAP32[($1_1 + 396 | 0) >> 2] = $7_1 ? $5_1 : $4_1;
$6_1 = $11_1 >>> 0 < $13_1 >>> 0 & ($5_1 | 0) >= ($10_1 | 0) | 0 | ($5_1 | 0) > ($10_1 | 0) | 0;
$13_1 = $6_1 ? $13_1 : $11_1;
$3_1 = $13_1;
$5_1 = $6_1 ? $5_1 : $10_1;
$6_1 = $12_1;
$7_1 = $6_1 - $3_1 | 0;
$6_1 = $4_1 - (($3_1 >>> 0 > $6_1 >>> 0) + $5_1 | 0) | 0;
$8_1 = $12_1 >>> 0 < $3_1 >>> 0 & ($4_1 | 0) <= ($5_1 | 0) | 0 | ($4_1 | 0) < ($5_1 | 0) | 0;
$3_1 = $8_1 ? 0 : $7_1;
$7_1 = HEAP32[($1_1 + 388 | 0) >> 2] + ($8_1 ? 0 : $6_1) | 0;
$4_1 = HEAP32[($1_1 + 384 | 0) >> 2] + $3_1 | 0;
$7_1 = $4_1 >>> 0 < $3_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
HEAP32[($1_1 + 384 | 0) >> 2] = $4_1;
HEAP32[($1_1 + 388 | 0) >> 2] = $7_1;
}
$5_1 = HEAP32[($1_1 + 412 | 0) >> 2];
$3_1 = $5_1;
$13_1 = HEAP32[($1_1 + 408 | 0) >> 2];
$6_1 = $12_1 >>> 0 < $13_1 >>> 0 & ($3_1 | 0) >= ($9_1 | 0) | 0 | ($3_1 | 0) > ($9_1 | 0) | 0;
HEAP32[($1_1 + 408 | 0) >> 2] = $6_1 ? $13_1 : $12_1;
HEAP32[($1_1 + 412 | 0) >> 2] = $6_1 ? $3_1 : $9_1;
$3_1 = $11_1 >>> 0 < $13_1 >>> 0 & ($3_1 | 0) >= ($10_1 | 0) | 0 | ($3_1 | 0) > ($10_1 | 0) | 0;
$11_1 = $3_1 ? $13_1 : $11_1;
$7_1 = $11_1;
$10_1 = $3_1 ? $5_1 : $10_1;
$4_1 = $10_1;
$3_1 = $12_1;
$5_1 = $3_1 - $7_1 | 0;
$8_1 = $9_1 - (($3_1 >>> 0 < $7_1 >>> 0) + $4_1 | 0) | 0;
$4_1 = $9_1;
$3_1 = $3_1 >>> 0 < $7_1 >>> 0 & ($4_1 | 0) <= ($10_1 | 0) | 0 | ($4_1 | 0) < ($10_1 | 0) | 0;
$4_1 = $3_1 ? 0 : $5_1;
$6_1 = HEAP32[($1_1 + 404 | 0) >> 2] + ($3_1 ? 0 : $8_1) | 0;
$8_1 = $4_1 + HEAP32[($1_1 + 400 | 0) >> 2] | 0;
$6_1 = $4_1 >>> 0 > $8_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$4_1 = $8_1;
HEAP32[($1_1 + 400 | 0) >> 2] = $4_1;
HEAP32[($1_1 + 404 | 0) >> 2] = $6_1;
}
$3_1 = -1;
$5_1 = 0;
label$11 : while (1) {
if ((HEAP32[($2_1 + 8 | 0) >> 2] | 0) == (15 | 0)) {
break label$2
}
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) >= (HEAP32[($0_1 + 68 | 0) >> 2] | 0)) {
break label$2
}
$12($0_1, $5_1 + HEAP32[($1_1 + 56 | 0) >> 2] | 0);
$5_1 = $5_1 + 168 | 0;
if (HEAPU8[($1_1 + 376 | 0) >> 0]) {
continue label$11
}
break label$11;
};
}
$5_1 = HEAPU8[($2_1 + 12 | 0) >> 0];
label$12 : {
label$13 : {
if ($5_1) {
$49($0_1, $1_1 - -64 | 0, $2_1);
if (HEAPU8[($2_1 + 12 | 0) >> 0] & 1 | 0) {
break label$13
}
break label$12;
}
if (!$5_1) {
break label$12
}
}
if ((HEAP32[($2_1 + 8 | 0) >> 2] | 0) != (15 | 0)) {
break label$12
}
$49($0_1, $1_1, $2_1);
}
}

function $4($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0.0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0, $14_1 = 0, $15_1 = 0, $16_1 = 0.0, $17_1 = 0, $18_1 = 0, $19_1 = 0.0, $20_1 = 0, $21_1 = 0, $22_1 = 0.0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0.0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0.0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
$24_1 = $1_1 - -64 | 0;
$17_1 = HEAP32[$1_1 >> 2];
$30_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$25_1 = !($17_1 | $30_1 | 0);
$21_1 = $25_1 << 6 | 0;
$18_1 = HEAPU8[($1_1 + 376 | 0) >> 0];
label$1 : {
if (($18_1 | 0) == (1 | 0)) {
$10_1 = HEAPF64[($1_1 + 424 | 0) >> 3];
$13_1 = $10_1;
$7_1 = 392;
$3_1 = $1_1 + 384 | 0;
break label$1;
}
$13_1 = HEAPF64[($1_1 + 424 | 0) >> 3];
$10_1 = HEAP32[($0_1 + 104 | 0) >> 2] ? $13_1 : infinity;
$7_1 = 16;
$3_1 = $1_1 + 8 | 0;
}
$6_1 = +(HEAP32[($0_1 + 84 | 0) >> 2] | 0);
$4_1 = $1_1 + $7_1 | 0;
$22_1 = $59((+((HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0) >>> 0) + +(HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0 | 0) * 4294967296.0) / $6_1 - $59((+((HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0) >>> 0) + +(HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0 | 0) * 4294967296.0) / $6_1 - $10_1, 0.0), 0.0);
HEAPF64[($1_1 + 480 | 0) >> 3] = $22_1;
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $59($59((+((HEAPU8[($1_1 + 400 | 0) >> 0] | (HEAPU8[($1_1 + 401 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 402 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 403 | 0) >> 0] << 24 | 0) | 0) | 0) >>> 0) + +(HEAPU8[($1_1 + 404 | 0) >> 0] | (HEAPU8[($1_1 + 405 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 406 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 407 | 0) >> 0] << 24 | 0) | 0) | 0 | 0) * 4294967296.0) / $6_1 - $59((+((HEAPU8[($1_1 + 408 | 0) >> 0] | (HEAPU8[($1_1 + 409 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 410 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 411 | 0) >> 0] << 24 | 0) | 0) | 0) >>> 0) + +(HEAPU8[($1_1 + 412 | 0) >> 0] | (HEAPU8[($1_1 + 413 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 414 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 415 | 0) >> 0] << 24 | 0) | 0) | 0 | 0) * 4294967296.0) / $6_1 - $13_1, 0.0), 0.0) - $22_1, 0.0)), HEAPF64[(wasm2js_i32$0 + 488 | 0) >> 3] = wasm2js_f64$0;
label$3 : {
if (($2_1 | 0) != (15 | 0)) {
break label$3
}
if ($13_1 == 0.0) {
$2_1 = 0;
break label$3;
}
label$5 : {
$23_1 = HEAP32[($0_1 + 60 | 0) >> 2];
if (!$23_1) {
break label$5
}
$15_1 = HEAP32[($0_1 + 68 | 0) >> 2];
if (($15_1 | 0) <= (0 | 0)) {
break label$5
}
$3_1 = HEAP32[($1_1 + 56 | 0) >> 2] + 40 | 0;
$2_1 = HEAP32[($0_1 + 248 | 0) >> 2];
$7_1 = HEAP32[($0_1 + 236 | 0) >> 2];
$9_1 = HEAP32[($0_1 + 232 | 0) >> 2];
label$6 : while (1) {
label$7 : {
$10_1 = HEAPF64[$3_1 >> 3];
$16_1 = $59(1.0 - $10_1, 1.0e-15);
$19_1 = HEAPF64[$9_1 >> 3];
$10_1 = $68($59($10_1 / $16_1, 1.0e-300));
if (1.0 / ($67(-(HEAPF64[$7_1 >> 3] + $19_1 * $10_1)) + 1.0) >= HEAPF64[$2_1 >> 3]) {
break label$7
}
$2_1 = $2_1 + 8 | 0;
$7_1 = $7_1 + 8 | 0;
$9_1 = $9_1 + 8 | 0;
$3_1 = $3_1 + 168 | 0;
$15_1 = $15_1 - 1 | 0;
if ($15_1) {
continue label$6
}
break label$5;
}
break label$6;
};
$2_1 = 15;
break label$3;
}
$31_1 = HEAP32[($0_1 + 104 | 0) >> 2] ? $13_1 : infinity;
$16_1 = (+((HEAPU8[($1_1 + 16 | 0) >> 0] | (HEAPU8[($1_1 + 17 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 18 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 19 | 0) >> 0] << 24 | 0) | 0) | 0) >>> 0) + +(HEAPU8[($1_1 + 20 | 0) >> 0] | (HEAPU8[($1_1 + 21 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 22 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 23 | 0) >> 0] << 24 | 0) | 0) | 0 | 0) * 4294967296.0) / $6_1 - $31_1;
$15_1 = $1_1 + 128 | 0;
$19_1 = (+((HEAPU8[($1_1 + 8 | 0) >> 0] | (HEAPU8[($1_1 + 9 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 10 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 11 | 0) >> 0] << 24 | 0) | 0) | 0) >>> 0) + +(HEAPU8[($1_1 + 12 | 0) >> 0] | (HEAPU8[($1_1 + 13 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 14 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 15 | 0) >> 0] << 24 | 0) | 0) | 0 | 0) * 4294967296.0) / $6_1;
$7_1 = 0;
$20_1 = $1_1 + 248 | 0;
$3_1 = $20_1;
$2_1 = 15;
label$8 : while (1) {
$4_1 = $3_1 - 120 | 0;
$11_1 = HEAP32[$4_1 >> 2];
$8_1 = HEAP32[($4_1 + 4 | 0) >> 2];
label$9 : {
if (!($11_1 | $8_1 | 0)) {
break label$9
}
label$10 : {
if (($2_1 | 0) == (15 | 0)) {
break label$10
}
$9_1 = $2_1 << 3 | 0;
$4_1 = $9_1 + $15_1 | 0;
$5_1 = HEAP32[$4_1 >> 2];
$4_1 = HEAP32[($4_1 + 4 | 0) >> 2];
if ($5_1 >>> 0 < $11_1 >>> 0 & ($8_1 | 0) >= ($4_1 | 0) | 0 | ($8_1 | 0) > ($4_1 | 0) | 0) {
break label$10
}
if (($5_1 | 0) != ($11_1 | 0) | ($4_1 | 0) != ($8_1 | 0) | 0) {
break label$9
}
$14_1 = $9_1 + $20_1 | 0;
$12_1 = HEAP32[$14_1 >> 2];
$4_1 = HEAP32[($14_1 + 4 | 0) >> 2];
$5_1 = HEAP32[($3_1 + 4 | 0) >> 2];
if (($4_1 | 0) <= ($5_1 | 0) & $12_1 >>> 0 <= HEAP32[$3_1 >> 2] >>> 0 | 0 | ($4_1 | 0) < ($5_1 | 0) | 0) {
break label$9
}
}
$2_1 = $7_1;
}
$3_1 = $3_1 + 8 | 0;
$7_1 = $7_1 + 1 | 0;
if (($7_1 | 0) != (15 | 0)) {
continue label$8
}
break label$8;
};
$10_1 = HEAPF64[($0_1 + 632 | 0) >> 3];
$3_1 = HEAP32[($0_1 + 400 | 0) >> 2];
$26_1 = HEAPF64[($0_1 + 480 | 0) >> 3];
$16_1 = $59($19_1 - $59($16_1, 0.0), 0.0);
if ($16_1 < $26_1 - $10_1 * +($3_1 | 0)) {
$2_1 = ($2_1 | 0) == (15 | 0) ? 1 : $2_1;
break label$3;
}
if ($18_1) {
label$13 : {
if (!($13_1 * HEAPF64[($0_1 + 464 | 0) >> 3] >= $22_1)) {
break label$13
}
if (($2_1 | 0) != (15 | 0)) {
break label$3
}
if (!($13_1 - $22_1 > +(HEAP32[($0_1 + 88 | 0) >> 2] | 0) / $6_1)) {
break label$13
}
$2_1 = 2;
break label$3;
}
$2_1 = 15;
if (!(HEAP32[($1_1 + 208 | 0) >> 2] | HEAP32[($1_1 + 212 | 0) >> 2] | 0)) {
break label$3
}
$9_1 = HEAP32[($0_1 + 68 | 0) >> 2];
if (($9_1 | 0) <= (0 | 0)) {
break label$3
}
$15_1 = HEAP32[($0_1 + 264 | 0) >> 2];
$3_1 = HEAP32[($1_1 + 120 | 0) >> 2];
label$14 : while (1) {
$5_1 = $3_1 + 72 | 0;
$11_1 = HEAP32[$5_1 >> 2];
$8_1 = HEAP32[($5_1 + 4 | 0) >> 2];
$7_1 = 0;
label$15 : {
if ((HEAPU8[($3_1 - -64 | 0) >> 0] | 0) != (1 | 0)) {
break label$15
}
$6_1 = HEAPF64[((HEAP32[$3_1 >> 2] << 3 | 0) + $15_1 | 0) >> 3];
if (!$23_1) {
if (!($6_1 <= HEAPF64[($3_1 + 16 | 0) >> 3])) {
break label$15
}
$14_1 = HEAP32[($0_1 + 392 | 0) >> 2];
$5_1 = $14_1 >> 31 | 0;
$27_1 = $14_1;
$12_1 = $5_1;
$5_1 = $3_1 + 32 | 0;
$14_1 = HEAP32[$5_1 >> 2];
$28_1 = HEAP32[($5_1 + 4 | 0) >> 2];
$5_1 = $3_1 + 24 | 0;
$4_1 = HEAP32[$5_1 >> 2];
$7_1 = HEAP32[($5_1 + 4 | 0) >> 2];
$5_1 = $14_1;
$14_1 = $5_1 - $4_1 | 0;
$5_1 = $28_1 - (($4_1 >>> 0 > $5_1 >>> 0) + $7_1 | 0) | 0;
$7_1 = ($12_1 | 0) <= ($5_1 | 0) & $14_1 >>> 0 >= $27_1 >>> 0 | 0 | ($5_1 | 0) > ($12_1 | 0) | 0;
break label$15;
}
$13_1 = HEAPF64[($3_1 + 16 | 0) >> 3];
$4_1 = $3_1 + 24 | 0;
if (HEAPF64[($0_1 + 432 | 0) >> 3] >= $10_1 * (+(HEAP32[$4_1 >> 2] >>> 0) + +(HEAP32[($4_1 + 4 | 0) >> 2] | 0) * 4294967296.0 - HEAPF64[($3_1 + 112 | 0) >> 3])) {
$6_1 = $58($6_1, HEAPF64[($0_1 + 440 | 0) >> 3])
}
$7_1 = $6_1 <= $13_1;
}
$4_1 = 0;
if (($4_1 - $7_1 | 0 | 0) == ($11_1 | 0) & (0 - (($4_1 >>> 0 < $7_1 >>> 0) + $4_1 | 0) | 0 | 0) == ($8_1 | 0) | 0) {
$3_1 = $3_1 + 168 | 0;
$9_1 = $9_1 - 1 | 0;
if (!$9_1) {
break label$3
}
continue label$14;
}
break label$14;
};
$2_1 = 10;
break label$3;
}
$11_1 = HEAPU8[($1_1 + 72 | 0) >> 0] | (HEAPU8[($1_1 + 73 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 74 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 75 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($1_1 + 76 | 0) >> 0] | (HEAPU8[($1_1 + 77 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 78 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 79 | 0) >> 0] << 24 | 0) | 0) | 0;
$13_1 = $59((+((HEAPU8[($1_1 + 80 | 0) >> 0] | (HEAPU8[($1_1 + 81 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 82 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 83 | 0) >> 0] << 24 | 0) | 0) | 0) >>> 0) + +(HEAPU8[($1_1 + 84 | 0) >> 0] | (HEAPU8[($1_1 + 85 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 86 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 87 | 0) >> 0] << 24 | 0) | 0) | 0 | 0) * 4294967296.0) / $6_1 - $31_1, 0.0);
if (!(HEAPF64[($0_1 + 488 | 0) >> 3] * $59((+($11_1 >>> 0) + +($8_1 | 0) * 4294967296.0) / $6_1 - $13_1, 0.0) > $16_1)) {
$2_1 = 15;
break label$3;
}
$11_1 = HEAP32[($1_1 + 136 | 0) >> 2];
$8_1 = HEAP32[($1_1 + 140 | 0) >> 2];
$5_1 = HEAP32[($1_1 + 128 | 0) >> 2];
$4_1 = HEAP32[($1_1 + 132 | 0) >> 2];
label$21 : {
label$22 : {
if (!($5_1 | $4_1 | 0)) {
if ($8_1 | $11_1 | 0) {
break label$22
}
$2_1 = 15;
break label$21;
}
$2_1 = 0;
if (!($8_1 | $11_1 | 0)) {
break label$21
}
if ($5_1 >>> 0 < $11_1 >>> 0 & ($4_1 | 0) <= ($8_1 | 0) | 0 | ($4_1 | 0) < ($8_1 | 0) | 0) {
break label$22
}
if (($5_1 | 0) != ($11_1 | 0) | ($4_1 | 0) != ($8_1 | 0) | 0) {
break label$21
}
$4_1 = $1_1 + 248 | 0;
$12_1 = HEAP32[$4_1 >> 2];
$5_1 = HEAP32[($4_1 + 4 | 0) >> 2];
$4_1 = HEAP32[($1_1 + 260 | 0) >> 2];
if (($5_1 | 0) <= ($4_1 | 0) & $12_1 >>> 0 <= HEAP32[($1_1 + 256 | 0) >> 2] >>> 0 | 0 | ($4_1 | 0) > ($5_1 | 0) | 0) {
break label$21
}
}
$2_1 = 1;
}
$3_1 = $1_1 + 272 | 0;
$7_1 = 3;
label$24 : while (1) {
$12_1 = $3_1 - 120 | 0;
$11_1 = HEAP32[$12_1 >> 2];
$8_1 = HEAP32[($12_1 + 4 | 0) >> 2];
label$25 : {
if (!($11_1 | $8_1 | 0)) {
break label$25
}
label$26 : {
if (($2_1 | 0) == (15 | 0)) {
break label$26
}
$9_1 = $2_1 << 3 | 0;
$12_1 = $9_1 + $15_1 | 0;
$5_1 = HEAP32[$12_1 >> 2];
$4_1 = HEAP32[($12_1 + 4 | 0) >> 2];
if ($11_1 >>> 0 > $5_1 >>> 0 & ($8_1 | 0) >= ($4_1 | 0) | 0 | ($4_1 | 0) < ($8_1 | 0) | 0) {
break label$26
}
if (($5_1 | 0) != ($11_1 | 0) | ($4_1 | 0) != ($8_1 | 0) | 0) {
break label$25
}
$4_1 = $9_1 + $20_1 | 0;
$8_1 = HEAP32[$4_1 >> 2];
$5_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$12_1 = HEAP32[($4_1 + 4 | 0) >> 2];
if ($8_1 >>> 0 <= HEAP32[$3_1 >> 2] >>> 0 & ($5_1 | 0) >= ($12_1 | 0) | 0 | ($5_1 | 0) > ($12_1 | 0) | 0) {
break label$25
}
}
$2_1 = $7_1;
}
$3_1 = $3_1 + 8 | 0;
$7_1 = $7_1 + 1 | 0;
if (($7_1 | 0) != (15 | 0)) {
continue label$24
}
break label$24;
};
}
$29_1 = $25_1 ? $24_1 : $1_1;
HEAP8[($1_1 + 436 | 0) >> 0] = 0;
HEAP32[($1_1 + 432 | 0) >> 2] = $2_1;
$4_1 = $1_1 + $21_1 | 0;
$11_1 = HEAP32[$4_1 >> 2];
$8_1 = HEAP32[($4_1 + 4 | 0) >> 2];
label$27 : {
if (!($11_1 | $8_1 | 0)) {
HEAP32[($1_1 + 464 | 0) >> 2] = 0;
HEAP32[($1_1 + 468 | 0) >> 2] = 2146959360;
HEAP32[($1_1 + 456 | 0) >> 2] = 0;
HEAP32[($1_1 + 460 | 0) >> 2] = 2146959360;
HEAP32[($1_1 + 448 | 0) >> 2] = 0;
HEAP32[($1_1 + 452 | 0) >> 2] = 2146959360;
$10_1 = nan;
break label$27;
}
$6_1 = +($11_1 >>> 0) + +($8_1 | 0) * 4294967296.0;
HEAPF64[($1_1 + 448 | 0) >> 3] = HEAPF64[($29_1 + 24 | 0) >> 3] / $6_1;
$13_1 = HEAPF64[($29_1 + 32 | 0) >> 3];
$10_1 = +(HEAP32[($1_1 + 64 | 0) >> 2] >>> 0) + +(HEAP32[($1_1 + 68 | 0) >> 2] | 0) * 4294967296.0;
HEAPF64[($1_1 + 464 | 0) >> 3] = HEAPF64[($1_1 + 104 | 0) >> 3] / $10_1;
HEAPF64[($1_1 + 456 | 0) >> 3] = $13_1 / $6_1;
$10_1 = HEAPF64[($1_1 + 112 | 0) >> 3] / $10_1;
}
HEAPF64[($1_1 + 472 | 0) >> 3] = $10_1;
$21_1 = HEAP32[($0_1 + 68 | 0) >> 2];
if (($21_1 | 0) > (0 | 0)) {
$18_1 = $1_1 + 56 | 0;
$12_1 = 1;
$5_1 = $12_1 + $11_1 | 0;
$14_1 = $5_1 >>> 0 < $12_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$34_1 = $5_1;
$28_1 = $14_1;
$23_1 = $17_1 & 2147483644 | 0;
$32_1 = $17_1 & 3 | 0;
$24_1 = $11_1 & 2147483644 | 0;
$33_1 = $11_1 & 3 | 0;
$20_1 = HEAP32[($1_1 + 440 | 0) >> 2];
$19_1 = +($17_1 | 0);
$16_1 = +($11_1 | 0);
$35_1 = (($2_1 | 0) == (15 | 0)) << 6 | 0;
$36_1 = $17_1 >>> 0 < 4 >>> 0;
$9_1 = 0;
$2_1 = 0;
label$30 : while (1) {
if ($8_1 | $11_1 | 0) {
$3_1 = HEAP32[($29_1 + 56 | 0) >> 2] + Math_imul($2_1, 168) | 0;
label$33 : {
if (HEAP32[($0_1 + 60 | 0) >> 2]) {
$7_1 = $2_1 << 3 | 0;
$13_1 = HEAPF64[($7_1 + HEAP32[($0_1 + 232 | 0) >> 2] | 0) >> 3];
$6_1 = HEAPF64[($3_1 + 40 | 0) >> 3];
$6_1 = $68($59($6_1 / $59(1.0 - $6_1, 1.0e-15), 1.0e-300));
$10_1 = HEAPF64[($7_1 + HEAP32[($0_1 + 236 | 0) >> 2] | 0) >> 3] + $13_1 * $6_1;
break label$33;
}
$14_1 = HEAP32[($0_1 + 396 | 0) >> 2];
$4_1 = $14_1 >> 31 | 0;
$5_1 = $14_1;
if ($11_1 >>> 0 < $5_1 >>> 0 & ($4_1 | 0) >= ($8_1 | 0) | 0 | ($4_1 | 0) > ($8_1 | 0) | 0) {
label$36 : {
if (($11_1 | 0) <= (0 | 0)) {
$6_1 = 0.0;
break label$36;
}
$15_1 = HEAP32[($3_1 + 160 | 0) >> 2];
$6_1 = 0.0;
$7_1 = 0;
if ($11_1 >>> 0 >= 4 >>> 0) {
$3_1 = $15_1;
label$39 : while (1) {
$6_1 = $6_1 + HEAPF64[$3_1 >> 3] + HEAPF64[($3_1 + 8 | 0) >> 3] + HEAPF64[($3_1 + 16 | 0) >> 3] + HEAPF64[($3_1 + 24 | 0) >> 3];
$3_1 = $3_1 + 32 | 0;
$7_1 = $7_1 + 4 | 0;
if (($7_1 | 0) != ($24_1 | 0)) {
continue label$39
}
break label$39;
};
}
if (!$33_1) {
break label$36
}
$3_1 = ($7_1 << 3 | 0) + $15_1 | 0;
$7_1 = $33_1;
label$40 : while (1) {
$6_1 = $6_1 + HEAPF64[$3_1 >> 3];
$3_1 = $3_1 + 8 | 0;
$7_1 = $7_1 - 1 | 0;
if ($7_1) {
continue label$40
}
break label$40;
};
}
$3_1 = $2_1 << 3 | 0;
$10_1 = $6_1 / $16_1 * HEAPF64[($3_1 + HEAP32[($0_1 + 232 | 0) >> 2] | 0) >> 3] + HEAPF64[($3_1 + HEAP32[($0_1 + 236 | 0) >> 2] | 0) >> 3];
break label$33;
}
$12_1 = $34_1;
$7_1 = $12_1 - $5_1 | 0;
$5_1 = $28_1 - (($5_1 >>> 0 > $12_1 >>> 0) + $4_1 | 0) | 0;
$10_1 = HEAPF64[($3_1 + 136 | 0) >> 3] - $68(+($7_1 >>> 0) + +($5_1 | 0) * 4294967296.0);
}
$6_1 = 1.0 / ($67(-$10_1) + 1.0);
} else {
$6_1 = nan
}
$7_1 = $2_1 << 3 | 0;
HEAPF64[($7_1 + $20_1 | 0) >> 3] = $6_1;
label$41 : {
if (($9_1 | $25_1 | 0) & 1 | 0) {
break label$41
}
$15_1 = Math_imul($2_1, 168);
$14_1 = HEAP32[($18_1 + (HEAPF64[($7_1 + HEAP32[($0_1 + 260 | 0) >> 2] | 0) >> 3] == 0.0 ? 0 : HEAP32[($0_1 + 60 | 0) >> 2] ? 0 : $35_1) | 0) >> 2];
$3_1 = HEAP32[$18_1 >> 2];
$5_1 = HEAP32[($0_1 + 396 | 0) >> 2];
$12_1 = $5_1 >> 31 | 0;
$4_1 = $5_1 >>> 0 > $17_1 >>> 0;
$5_1 = $30_1;
label$44 : {
if ($4_1 & ($12_1 | 0) >= ($5_1 | 0) | 0 | ($5_1 | 0) < ($12_1 | 0) | 0) {
if (HEAP32[($0_1 + 60 | 0) >> 2]) {
$6_1 = HEAPF64[(($3_1 + $15_1 | 0) + 40 | 0) >> 3];
$13_1 = $59(1.0 - $6_1, 1.0e-15);
$10_1 = HEAPF64[($7_1 + HEAP32[($0_1 + 232 | 0) >> 2] | 0) >> 3];
$6_1 = $68($59($6_1 / $13_1, 1.0e-300));
$6_1 = HEAPF64[($7_1 + HEAP32[($0_1 + 236 | 0) >> 2] | 0) >> 3] + $10_1 * $6_1;
break label$44;
}
label$47 : {
if (($17_1 | 0) <= (0 | 0)) {
$6_1 = 0.0;
break label$47;
}
$4_1 = HEAP32[(($3_1 + $15_1 | 0) + 160 | 0) >> 2];
$6_1 = 0.0;
$9_1 = 0;
if (!$36_1) {
$3_1 = $4_1;
label$50 : while (1) {
$6_1 = $6_1 + HEAPF64[$3_1 >> 3] + HEAPF64[($3_1 + 8 | 0) >> 3] + HEAPF64[($3_1 + 16 | 0) >> 3] + HEAPF64[($3_1 + 24 | 0) >> 3];
$3_1 = $3_1 + 32 | 0;
$9_1 = $9_1 + 4 | 0;
if (($9_1 | 0) != ($23_1 | 0)) {
continue label$50
}
break label$50;
};
}
if (!$32_1) {
break label$47
}
$3_1 = ($9_1 << 3 | 0) + $4_1 | 0;
$9_1 = $32_1;
label$51 : while (1) {
$6_1 = $6_1 + HEAPF64[$3_1 >> 3];
$3_1 = $3_1 + 8 | 0;
$9_1 = $9_1 - 1 | 0;
if ($9_1) {
continue label$51
}
break label$51;
};
}
$6_1 = $6_1 / $19_1 * HEAPF64[($7_1 + HEAP32[($0_1 + 232 | 0) >> 2] | 0) >> 3] + HEAPF64[($7_1 + HEAP32[($0_1 + 236 | 0) >> 2] | 0) >> 3];
break label$44;
}
$6_1 = HEAPF64[(($3_1 + $15_1 | 0) + 144 | 0) >> 3];
}
$9_1 = 1;
if (1.0 / ($67(-$6_1) + 1.0) >= .5) {
break label$41
}
$3_1 = $14_1 + $15_1 | 0;
if (1.0 / ($67(-(HEAPF64[($3_1 + 152 | 0) >> 3] * HEAPF64[($7_1 + HEAP32[($0_1 + 232 | 0) >> 2] | 0) >> 3] + HEAPF64[($7_1 + HEAP32[($0_1 + 236 | 0) >> 2] | 0) >> 3])) + 1.0) >= HEAPF64[($7_1 + HEAP32[($0_1 + 256 | 0) >> 2] | 0) >> 3]) {
break label$41
}
$6_1 = HEAPF64[($0_1 + 288 | 0) >> 3];
if ($6_1 <= HEAPF64[($3_1 + 120 | 0) >> 3]) {
break label$41
}
$9_1 = 0;
if ((HEAPU8[($3_1 + 64 | 0) >> 0] | 0) != (1 | 0)) {
break label$41
}
$13_1 = HEAPF64[(HEAP32[($0_1 + 264 | 0) >> 2] + (HEAP32[$3_1 >> 2] << 3 | 0) | 0) >> 3];
label$52 : {
if (!HEAP32[($0_1 + 60 | 0) >> 2]) {
$10_1 = HEAPF64[($3_1 + 16 | 0) >> 3];
if (!($13_1 <= $10_1)) {
break label$41
}
$4_1 = HEAP32[($0_1 + 392 | 0) >> 2];
$12_1 = $4_1 >> 31 | 0;
$27_1 = $4_1;
$14_1 = HEAP32[($3_1 + 32 | 0) >> 2];
$5_1 = HEAP32[($3_1 + 24 | 0) >> 2];
$4_1 = $14_1 - $5_1 | 0;
$14_1 = HEAP32[($3_1 + 36 | 0) >> 2] - (HEAP32[($3_1 + 28 | 0) >> 2] + ($5_1 >>> 0 > $14_1 >>> 0) | 0) | 0;
$5_1 = $12_1;
if (($14_1 | 0) >= ($5_1 | 0) & $4_1 >>> 0 >= $27_1 >>> 0 | 0 | ($5_1 | 0) < ($14_1 | 0) | 0) {
break label$52
}
break label$41;
}
$10_1 = HEAPF64[($3_1 + 16 | 0) >> 3];
$26_1 = $10_1;
if (HEAPF64[($0_1 + 432 | 0) >> 3] >= (+(HEAP32[($3_1 + 24 | 0) >> 2] >>> 0) + +(HEAP32[($3_1 + 28 | 0) >> 2] | 0) * 4294967296.0 - HEAPF64[($3_1 + 112 | 0) >> 3]) * HEAPF64[($0_1 + 632 | 0) >> 3]) {
$13_1 = $58($13_1, HEAPF64[($0_1 + 440 | 0) >> 3])
}
if (!($13_1 <= $26_1)) {
break label$41
}
}
$9_1 = $6_1 <= $10_1;
}
$2_1 = $2_1 + 1 | 0;
if (($21_1 | 0) != ($2_1 | 0)) {
continue label$30
}
break label$30;
};
HEAP8[($1_1 + 436 | 0) >> 0] = $9_1 & 1 | 0;
}
}

function $5($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0.0, $20_1 = 0, $21_1 = 0, $22_1 = 0.0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0.0, $34_1 = 0.0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0, $41_1 = 0, $42_1 = 0, $43_1 = 0, $44_1 = 0, $45_1 = 0, $46_1 = 0;
$40_1 = global$0 - 32 | 0;
global$0 = $40_1;
$5_1 = $3_1;
HEAP32[($5_1 + 48 | 0) >> 2] = 0;
HEAP32[($5_1 + 52 | 0) >> 2] = 0;
HEAP32[($5_1 + 20 | 0) >> 2] = 0;
HEAP32[($5_1 + 24 | 0) >> 2] = 0;
HEAP32[($5_1 + 16 | 0) >> 2] = $2_1;
HEAP32[($5_1 + 8 | 0) >> 2] = 15;
HEAP32[($5_1 + 12 | 0) >> 2] = -1;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 15;
$5_1 = $5_1 + 34 | 0;
$15_1 = 0;
HEAP16[$5_1 >> 1] = $15_1;
HEAP16[($5_1 + 2 | 0) >> 1] = $15_1 >>> 16 | 0;
$4_1 = 0;
HEAP16[($5_1 + 4 | 0) >> 1] = $4_1;
HEAP16[($5_1 + 6 | 0) >> 1] = $4_1 >>> 16 | 0;
$5_1 = $3_1 + 28 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $3_1 + 56 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $3_1 - -64 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $3_1 + 72 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $3_1 + 80 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $3_1 + 88 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $3_1 + 96 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $3_1 + 104 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
HEAP32[($3_1 + 124 | 0) >> 2] = 0;
$37_1 = Math_imul($2_1, 496) + $1_1 | 0;
$61(HEAP32[($3_1 + 112 | 0) >> 2], HEAP32[($37_1 - 56 | 0) >> 2], HEAP32[($0_1 + 68 | 0) >> 2] << 3 | 0);
$39_1 = HEAP32[($3_1 + 16 | 0) >> 2];
$26_1 = Math_imul($39_1, 496) + $1_1 | 0;
$17_1 = $26_1 - 496 | 0;
if ($17_1 >>> 0 >= $1_1 >>> 0) {
$14_1 = HEAPU8[($3_1 + 41 | 0) >> 0];
$6_1 = $1_1;
label$2 : while (1) {
$14_1 = $14_1 | HEAPU8[($6_1 + 436 | 0) >> 0] | 0;
$25_1 = ((HEAP32[($6_1 + 432 | 0) >> 2] | 0) == (15 | 0)) + $25_1 | 0;
$6_1 = $6_1 + 496 | 0;
if ($17_1 >>> 0 >= $6_1 >>> 0) {
continue label$2
}
break label$2;
};
HEAP8[($3_1 + 41 | 0) >> 0] = $14_1;
}
$6_1 = $25_1 ? $1_1 : $17_1;
if ($6_1 >>> 0 <= $17_1 >>> 0) {
$7_1 = +(($25_1 >>> 0 > 1 >>> 0 ? $25_1 : 1) >>> 0);
label$4 : while (1) {
if (!((HEAP32[($6_1 + 432 | 0) >> 2] | 0) != (15 | 0) ? $25_1 : 0)) {
HEAPF64[($3_1 + 64 | 0) >> 3] = HEAPF64[($6_1 + 480 | 0) >> 3] + HEAPF64[($3_1 + 64 | 0) >> 3];
HEAPF64[($3_1 + 80 | 0) >> 3] = HEAPF64[($3_1 + 80 | 0) >> 3] + HEAPF64[($6_1 + 448 | 0) >> 3] / $7_1;
HEAPF64[($3_1 + 88 | 0) >> 3] = HEAPF64[($3_1 + 88 | 0) >> 3] + HEAPF64[($6_1 + 456 | 0) >> 3] / $7_1;
HEAPF64[($3_1 + 96 | 0) >> 3] = HEAPF64[($3_1 + 96 | 0) >> 3] + HEAPF64[($6_1 + 464 | 0) >> 3] / $7_1;
HEAPF64[($3_1 + 104 | 0) >> 3] = HEAPF64[($3_1 + 104 | 0) >> 3] + HEAPF64[($6_1 + 472 | 0) >> 3] / $7_1;
}
$6_1 = $6_1 + 496 | 0;
if ($17_1 >>> 0 >= $6_1 >>> 0) {
continue label$4
}
break label$4;
};
}
HEAP8[($3_1 + 40 | 0) >> 0] = ($25_1 | 0) != (0 | 0);
$6_1 = $3_1 + 48 | 0;
$11_1 = HEAPF64[($3_1 + 64 | 0) >> 3];
$7_1 = $11_1 * 1.0e3;
$22_1 = Math_floor($7_1);
label$7 : {
if ($7_1 - $22_1 != .5) {
$7_1 = __wasm_nearest_f64($7_1);
break label$7;
}
$33_1 = Math_ceil($7_1);
$34_1 = __wasm_nearest_f64($7_1);
$19_1 = $11_1 * 134217729.0;
$19_1 = $19_1 - ($19_1 - $11_1);
$7_1 = ($11_1 - $19_1) * 1.0e3 + ($19_1 * 1.0e3 - $7_1);
$7_1 = $7_1 > 0.0 ? $33_1 : $7_1 < 0.0 ? $22_1 : $34_1;
}
HEAPF64[($3_1 + 64 | 0) >> 3] = $7_1 / 1.0e3;
$11_1 = HEAPF64[($26_1 - 80 | 0) >> 3];
$7_1 = $11_1 * 1.0e3;
$22_1 = Math_floor($7_1);
label$9 : {
if ($7_1 - $22_1 != .5) {
$7_1 = __wasm_nearest_f64($7_1);
break label$9;
}
$33_1 = Math_ceil($7_1);
$34_1 = __wasm_nearest_f64($7_1);
$19_1 = $11_1 * 134217729.0;
$19_1 = $19_1 - ($19_1 - $11_1);
$7_1 = ($11_1 - $19_1) * 1.0e3 + ($19_1 * 1.0e3 - $7_1);
$7_1 = $7_1 > 0.0 ? $33_1 : $7_1 < 0.0 ? $22_1 : $34_1;
}
HEAPF64[$6_1 >> 3] = $7_1 / 1.0e3;
$11_1 = HEAPF64[($26_1 - 72 | 0) >> 3];
$7_1 = $11_1 * 1.0e3;
$22_1 = Math_floor($7_1);
label$11 : {
if ($7_1 - $22_1 != .5) {
$7_1 = __wasm_nearest_f64($7_1);
break label$11;
}
$33_1 = Math_ceil($7_1);
$34_1 = __wasm_nearest_f64($7_1);
$19_1 = $11_1 * 134217729.0;
$19_1 = $19_1 - ($19_1 - $11_1);
$7_1 = ($11_1 - $19_1) * 1.0e3 + ($19_1 * 1.0e3 - $7_1);
$7_1 = $7_1 > 0.0 ? $33_1 : $7_1 < 0.0 ? $22_1 : $34_1;
}
HEAPF64[($3_1 + 56 | 0) >> 3] = $7_1 / 1.0e3;
label$13 : {
if ((HEAPU8[($37_1 - 120 | 0) >> 0] | 0) != (1 | 0)) {
break label$13
}
HEAP32[($3_1 + 124 | 0) >> 2] = $17_1;
if ($1_1 >>> 0 < $26_1 >>> 0) {
$7_1 = -infinity;
$14_1 = $1_1;
label$15 : while (1) {
label$16 : {
if ((HEAP32[($14_1 + 432 | 0) >> 2] | 0) != (15 | 0)) {
break label$16
}
$6_1 = HEAP32[($0_1 + 68 | 0) >> 2];
if (($6_1 | 0) <= (0 | 0)) {
break label$16
}
$18_1 = $6_1 & 3 | 0;
$28_1 = HEAP32[($14_1 + 440 | 0) >> 2];
$23_1 = 0;
if ($6_1 >>> 0 >= 4 >>> 0) {
$21_1 = $6_1 & 2147483644 | 0;
$6_1 = $28_1;
label$18 : while (1) {
$11_1 = HEAPF64[$6_1 >> 3];
if ($11_1 > $7_1) {
HEAP32[($3_1 + 124 | 0) >> 2] = $14_1;
$17_1 = $14_1;
$7_1 = $11_1;
}
$11_1 = HEAPF64[($6_1 + 8 | 0) >> 3];
if ($11_1 > $7_1) {
HEAP32[($3_1 + 124 | 0) >> 2] = $14_1;
$17_1 = $14_1;
$7_1 = $11_1;
}
$11_1 = HEAPF64[($6_1 + 16 | 0) >> 3];
if ($11_1 > $7_1) {
HEAP32[($3_1 + 124 | 0) >> 2] = $14_1;
$17_1 = $14_1;
$7_1 = $11_1;
}
$11_1 = HEAPF64[($6_1 + 24 | 0) >> 3];
if ($11_1 > $7_1) {
HEAP32[($3_1 + 124 | 0) >> 2] = $14_1;
$17_1 = $14_1;
$7_1 = $11_1;
}
$6_1 = $6_1 + 32 | 0;
$23_1 = $23_1 + 4 | 0;
if (($23_1 | 0) != ($21_1 | 0)) {
continue label$18
}
break label$18;
};
}
if (!$18_1) {
break label$16
}
$6_1 = ($23_1 << 3 | 0) + $28_1 | 0;
label$23 : while (1) {
$11_1 = HEAPF64[$6_1 >> 3];
if ($11_1 > $7_1) {
HEAP32[($3_1 + 124 | 0) >> 2] = $14_1;
$17_1 = $14_1;
$7_1 = $11_1;
}
$6_1 = $6_1 + 8 | 0;
$18_1 = $18_1 - 1 | 0;
if ($18_1) {
continue label$23
}
break label$23;
};
}
$14_1 = $14_1 + 496 | 0;
if ($26_1 >>> 0 > $14_1 >>> 0) {
continue label$15
}
break label$15;
};
}
$23_1 = HEAP32[($0_1 + 68 | 0) >> 2];
if (($23_1 | 0) <= (0 | 0)) {
break label$13
}
$26_1 = HEAP32[($3_1 + 136 | 0) >> 2];
$28_1 = HEAP32[($3_1 + 132 | 0) >> 2];
$38_1 = HEAP32[($0_1 + 264 | 0) >> 2];
$6_1 = HEAP32[($17_1 + 56 | 0) >> 2];
$14_1 = 0;
$18_1 = 0;
label$25 : while (1) {
$8_1 = $6_1 + 72 | 0;
$12_1 = HEAP32[$8_1 >> 2];
$15_1 = HEAP32[($8_1 + 4 | 0) >> 2];
label$26 : {
if ((HEAPU8[($6_1 - -64 | 0) >> 0] | 0) == (1 | 0)) {
$7_1 = HEAPF64[((HEAP32[$6_1 >> 2] << 3 | 0) + $38_1 | 0) >> 3];
label$28 : {
label$29 : {
if (!HEAP32[($0_1 + 60 | 0) >> 2]) {
if ($7_1 <= HEAPF64[($6_1 + 16 | 0) >> 3]) {
break label$29
}
$21_1 = $14_1 + HEAP32[($3_1 + 128 | 0) >> 2] | 0;
$13_1 = $21_1;
HEAP32[$13_1 >> 2] = $12_1;
HEAP32[($13_1 + 4 | 0) >> 2] = $15_1;
$8_1 = $6_1 + 80 | 0;
$12_1 = HEAP32[$8_1 >> 2];
$15_1 = HEAP32[($8_1 + 4 | 0) >> 2];
$16_1 = 0;
$4_1 = 0;
break label$26;
}
$11_1 = HEAPF64[($6_1 + 16 | 0) >> 3];
$22_1 = $7_1;
$33_1 = HEAPF64[($0_1 + 432 | 0) >> 3];
$21_1 = $6_1 + 24 | 0;
$8_1 = $21_1;
$19_1 = HEAPF64[($6_1 + 112 | 0) >> 3];
$34_1 = HEAPF64[($0_1 + 632 | 0) >> 3];
if ($33_1 >= (+(HEAP32[$8_1 >> 2] >>> 0) + +(HEAP32[($8_1 + 4 | 0) >> 2] | 0) * 4294967296.0 - $19_1) * $34_1) {
$22_1 = $58($7_1, HEAPF64[($0_1 + 440 | 0) >> 3])
}
$4_1 = $15_1;
$29_1 = HEAP32[($3_1 + 128 | 0) >> 2];
$8_1 = $14_1 + $29_1 | 0;
$9_1 = $11_1 >= $22_1;
$10_1 = $9_1 + $12_1 | 0;
HEAP32[$8_1 >> 2] = $10_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $9_1 >>> 0 > $10_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$5_1 = $6_1 + 80 | 0;
$12_1 = HEAP32[$5_1 >> 2];
$15_1 = HEAP32[($5_1 + 4 | 0) >> 2];
$5_1 = $21_1;
$22_1 = $34_1 * (+(HEAP32[$5_1 >> 2] >>> 0) + +(HEAP32[($5_1 + 4 | 0) >> 2] | 0) * 4294967296.0 - $19_1);
if ($22_1 <= $33_1) {
$7_1 = $58($7_1, HEAPF64[($0_1 + 440 | 0) >> 3])
}
$21_1 = ($18_1 << 3 | 0) + $29_1 | 0;
if ($7_1 <= $11_1) {
break label$28
}
$16_1 = 0;
$4_1 = 0;
break label$26;
}
$4_1 = HEAP32[($0_1 + 392 | 0) >> 2];
$8_1 = $4_1 >> 31 | 0;
$16_1 = $4_1;
$20_1 = $8_1;
$29_1 = $6_1 + 32 | 0;
$5_1 = $29_1;
$8_1 = HEAP32[$5_1 >> 2];
$10_1 = HEAP32[($5_1 + 4 | 0) >> 2];
$24_1 = $6_1 + 24 | 0;
$5_1 = $24_1;
$9_1 = HEAP32[$5_1 >> 2];
$13_1 = HEAP32[($5_1 + 4 | 0) >> 2];
$5_1 = $8_1;
$4_1 = ($5_1 - $9_1 | 0) >>> 0 >= $4_1 >>> 0;
$5_1 = $10_1 - (($5_1 >>> 0 < $9_1 >>> 0) + $13_1 | 0) | 0;
$10_1 = $20_1;
$5_1 = $4_1 & ($5_1 | 0) >= ($10_1 | 0) | 0 | ($5_1 | 0) > ($10_1 | 0) | 0;
$13_1 = $15_1;
$4_1 = $5_1 + $12_1 | 0;
$13_1 = $4_1 >>> 0 < $5_1 >>> 0 ? $13_1 + 1 | 0 : $13_1;
$41_1 = HEAP32[($3_1 + 128 | 0) >> 2];
$21_1 = $14_1 + $41_1 | 0;
$9_1 = $21_1;
HEAP32[$9_1 >> 2] = $4_1;
HEAP32[($9_1 + 4 | 0) >> 2] = $13_1;
$8_1 = $6_1 + 80 | 0;
$12_1 = HEAP32[$8_1 >> 2];
$15_1 = HEAP32[($8_1 + 4 | 0) >> 2];
$8_1 = $29_1;
$4_1 = HEAP32[$8_1 >> 2];
$9_1 = HEAP32[($8_1 + 4 | 0) >> 2];
$8_1 = $24_1;
$27_1 = HEAP32[$8_1 >> 2];
$5_1 = $27_1;
$30_1 = HEAP32[($8_1 + 4 | 0) >> 2];
$13_1 = $30_1;
$20_1 = $16_1 >>> 0 > ($4_1 - $5_1 | 0) >>> 0;
$8_1 = $9_1 - (($5_1 >>> 0 > $4_1 >>> 0) + $13_1 | 0) | 0;
$4_1 = $10_1;
if ($20_1 & ($8_1 | 0) <= ($4_1 | 0) | 0 | ($4_1 | 0) > ($8_1 | 0) | 0) {
$21_1 = ($18_1 << 3 | 0) + $41_1 | 0;
$16_1 = 0;
$4_1 = 0;
break label$26;
}
$22_1 = (+($27_1 >>> 0) + +($30_1 | 0) * 4294967296.0 - HEAPF64[($6_1 + 112 | 0) >> 3]) * HEAPF64[($0_1 + 632 | 0) >> 3];
}
$16_1 = HEAPF64[($0_1 + 448 | 0) >> 3] <= $22_1;
$4_1 = 0;
break label$26;
}
$21_1 = HEAP32[($3_1 + 128 | 0) >> 2];
$4_1 = $14_1 + $21_1 | 0;
HEAP32[$4_1 >> 2] = $12_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $15_1;
$21_1 = ($18_1 << 3 | 0) + $21_1 | 0;
$5_1 = $6_1 + 80 | 0;
$12_1 = HEAP32[$5_1 >> 2];
$15_1 = HEAP32[($5_1 + 4 | 0) >> 2];
$16_1 = 0;
$4_1 = 0;
}
$10_1 = $4_1 + $15_1 | 0;
$8_1 = $16_1;
$13_1 = $8_1 + $12_1 | 0;
$10_1 = $13_1 >>> 0 < $8_1 >>> 0 ? $10_1 + 1 | 0 : $10_1;
$5_1 = $14_1 + $28_1 | 0;
HEAP32[$5_1 >> 2] = $13_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $10_1;
$12_1 = $14_1 + $26_1 | 0;
$7_1 = HEAPF64[($17_1 + 480 | 0) >> 3];
if ($7_1 == 0.0) {
$7_1 = nan
} else {
$4_1 = $21_1;
$11_1 = HEAPF64[($0_1 + 456 | 0) >> 3] * (+(HEAP32[$4_1 >> 2] >>> 0) + +(HEAP32[($4_1 + 4 | 0) >> 2] | 0) * 4294967296.0) / $7_1;
$7_1 = $11_1 * 100.0;
$22_1 = Math_floor($7_1);
label$36 : {
if ($7_1 - $22_1 != .5) {
$7_1 = __wasm_nearest_f64($7_1);
break label$36;
}
$33_1 = Math_ceil($7_1);
$34_1 = __wasm_nearest_f64($7_1);
$19_1 = $11_1 * 134217729.0;
$19_1 = $19_1 - ($19_1 - $11_1);
$7_1 = ($11_1 - $19_1) * 100.0 + ($19_1 * 100.0 - $7_1);
$7_1 = $7_1 > 0.0 ? $33_1 : $7_1 < 0.0 ? $22_1 : $34_1;
}
$7_1 = $7_1 / 100.0;
}
HEAPF64[$12_1 >> 3] = $7_1;
$6_1 = $6_1 + 168 | 0;
$14_1 = $14_1 + 8 | 0;
$18_1 = $18_1 + 1 | 0;
$23_1 = $23_1 - 1 | 0;
if ($23_1) {
continue label$25
}
break label$25;
};
}
if (!HEAP32[($0_1 + 56 | 0) >> 2]) {
HEAP32[($3_1 + 104 | 0) >> 2] = 0;
HEAP32[($3_1 + 108 | 0) >> 2] = 2146959360;
}
$24_1 = HEAP32[($0_1 + 68 | 0) >> 2];
label$39 : {
label$40 : {
if ($25_1) {
if (($24_1 | 0) <= (0 | 0)) {
$17_1 = HEAP32[($3_1 + 112 | 0) >> 2];
break label$40;
}
$28_1 = $1_1 + 440 | 0;
$16_1 = $24_1;
$20_1 = 0;
$21_1 = HEAP32[($0_1 + 248 | 0) >> 2];
$12_1 = 0;
$15_1 = 0;
$26_1 = ($39_1 | 0) <= (0 | 0);
label$44 : while (1) {
$23_1 = $12_1;
$7_1 = 0.0;
if (!$26_1) {
$17_1 = 0;
$18_1 = $23_1 << 3 | 0;
$6_1 = $28_1;
$14_1 = $39_1;
$11_1 = 0.0;
label$46 : while (1) {
if ((HEAP32[($6_1 - 8 | 0) >> 2] | 0) == (15 | 0)) {
$22_1 = HEAPF64[($18_1 + HEAP32[$6_1 >> 2] | 0) >> 3];
$19_1 = $59(1.0 - $22_1, 1.0e-15);
$11_1 = $11_1 + $22_1 / $19_1;
$17_1 = $17_1 + 1 | 0;
$22_1 = $11_1 / +($17_1 | 0);
$22_1 = $22_1 / ($22_1 + 1.0);
HEAPF64[($18_1 + HEAP32[($3_1 + 112 | 0) >> 2] | 0) >> 3] = $22_1;
$7_1 = $59($7_1, $22_1);
}
$6_1 = $6_1 + 496 | 0;
$14_1 = $14_1 - 1 | 0;
if ($14_1) {
continue label$46
}
break label$46;
};
}
$6_1 = $23_1 << 3 | 0;
if ($7_1 >= HEAPF64[($6_1 + $21_1 | 0) >> 3]) {
HEAPF64[($6_1 + HEAP32[($3_1 + 112 | 0) >> 2] | 0) >> 3] = $7_1;
$5_1 = 0;
$4_1 = 1;
$8_1 = $12_1;
$9_1 = $8_1 & 31 | 0;
if (($8_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$10_1 = $4_1 << $9_1 | 0;
$4_1 = 0;
} else {
$10_1 = ((1 << $9_1 | 0) - 1 | 0) & ($4_1 >>> (32 - $9_1 | 0) | 0) | 0 | ($5_1 << $9_1 | 0) | 0;
$4_1 = $4_1 << $9_1 | 0;
}
$31_1 = $4_1 | $31_1 | 0;
$32_1 = $10_1 | $32_1 | 0;
}
$13_1 = $15_1;
$8_1 = 1;
$9_1 = $12_1 + $8_1 | 0;
$12_1 = $9_1;
$15_1 = $9_1 >>> 0 < $8_1 >>> 0 ? $13_1 + 1 | 0 : $13_1;
if (($9_1 | 0) != ($16_1 | 0) | ($20_1 | 0) != ($15_1 | 0) | 0) {
continue label$44
}
break label$44;
};
}
$17_1 = HEAP32[($3_1 + 112 | 0) >> 2];
if (($24_1 | 0) <= (0 | 0)) {
break label$40
}
$12_1 = $24_1;
$16_1 = $12_1 & 3 | 0;
$15_1 = 0;
$20_1 = $15_1 & 0 | 0;
label$49 : {
if ($12_1 >>> 0 < 4 >>> 0) {
$12_1 = 0;
$15_1 = 0;
break label$49;
}
$27_1 = $12_1 & 2147483644 | 0;
$30_1 = 0;
$6_1 = $17_1;
$12_1 = 0;
$15_1 = 0;
label$51 : while (1) {
$8_1 = 0;
$13_1 = 1;
$10_1 = $12_1;
$5_1 = $10_1 & 31 | 0;
if (($10_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $13_1 << $5_1 | 0;
$8_1 = 0;
} else {
$4_1 = ((1 << $5_1 | 0) - 1 | 0) & ($13_1 >>> (32 - $5_1 | 0) | 0) | 0 | ($8_1 << $5_1 | 0) | 0;
$8_1 = $13_1 << $5_1 | 0;
}
$5_1 = HEAPF64[$6_1 >> 3] >= .5;
$9_1 = ($5_1 ? $8_1 : 0) | $35_1 | 0;
$14_1 = $36_1 | ($5_1 ? $4_1 : 0) | 0;
$10_1 = 0;
$8_1 = 2;
$4_1 = $12_1 & 31 | 0;
if (($12_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $8_1 << $4_1 | 0;
$8_1 = 0;
} else {
$5_1 = ((1 << $4_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($10_1 << $4_1 | 0) | 0;
$8_1 = $8_1 << $4_1 | 0;
}
$4_1 = HEAPF64[($6_1 + 8 | 0) >> 3] >= .5;
$9_1 = $9_1 | ($4_1 ? $8_1 : 0) | 0;
$14_1 = $14_1 | ($4_1 ? $5_1 : 0) | 0;
$13_1 = 0;
$10_1 = 4;
$8_1 = $12_1;
$5_1 = $8_1 & 31 | 0;
if (($8_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $10_1 << $5_1 | 0;
$8_1 = 0;
} else {
$4_1 = ((1 << $5_1 | 0) - 1 | 0) & ($10_1 >>> (32 - $5_1 | 0) | 0) | 0 | ($13_1 << $5_1 | 0) | 0;
$8_1 = $10_1 << $5_1 | 0;
}
$5_1 = HEAPF64[($6_1 + 16 | 0) >> 3] >= .5;
$9_1 = ($5_1 ? $8_1 : 0) | $9_1 | 0;
$14_1 = ($5_1 ? $4_1 : 0) | $14_1 | 0;
$8_1 = 0;
$13_1 = 8;
$4_1 = $12_1 & 31 | 0;
if (($12_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $13_1 << $4_1 | 0;
$8_1 = 0;
} else {
$5_1 = ((1 << $4_1 | 0) - 1 | 0) & ($13_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($8_1 << $4_1 | 0) | 0;
$8_1 = $13_1 << $4_1 | 0;
}
$4_1 = HEAPF64[($6_1 + 24 | 0) >> 3] >= .5;
$35_1 = $9_1 | ($4_1 ? $8_1 : 0) | 0;
$36_1 = ($4_1 ? $5_1 : 0) | $14_1 | 0;
$6_1 = $6_1 + 32 | 0;
$4_1 = $30_1;
$9_1 = $15_1;
$13_1 = 4;
$5_1 = $12_1 + $13_1 | 0;
$12_1 = $5_1;
$15_1 = $5_1 >>> 0 < $13_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
if (($27_1 | 0) != ($5_1 | 0) | ($4_1 | 0) != ($15_1 | 0) | 0) {
continue label$51
}
break label$51;
};
}
if ($16_1 | $20_1 | 0) {
$6_1 = ($12_1 << 3 | 0) + $17_1 | 0;
label$53 : while (1) {
$10_1 = 0;
$13_1 = 1;
$8_1 = $12_1;
$4_1 = $8_1 & 31 | 0;
if (($8_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$9_1 = $13_1 << $4_1 | 0;
$8_1 = 0;
} else {
$9_1 = ((1 << $4_1 | 0) - 1 | 0) & ($13_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($10_1 << $4_1 | 0) | 0;
$8_1 = $13_1 << $4_1 | 0;
}
$4_1 = HEAPF64[$6_1 >> 3] >= .5;
$35_1 = ($4_1 ? $8_1 : 0) | $35_1 | 0;
$36_1 = ($4_1 ? $9_1 : 0) | $36_1 | 0;
$6_1 = $6_1 + 8 | 0;
$5_1 = $15_1;
$13_1 = 1;
$9_1 = $12_1 + $13_1 | 0;
$12_1 = $9_1;
$15_1 = $9_1 >>> 0 < $13_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$8_1 = $16_1;
$13_1 = 1;
$16_1 = $8_1 - $13_1 | 0;
$4_1 = $16_1;
$9_1 = $20_1 - ($8_1 >>> 0 < $13_1 >>> 0) | 0;
$20_1 = $9_1;
if ($4_1 | $9_1 | 0) {
continue label$53
}
break label$53;
};
}
$23_1 = HEAP32[($3_1 + 116 | 0) >> 2];
if (($24_1 | 0) <= (0 | 0)) {
$19_1 = 1.0;
$29_1 = 0;
break label$39;
}
$14_1 = $24_1 & 3 | 0;
label$55 : {
if ($24_1 >>> 0 < 4 >>> 0) {
$19_1 = 1.0;
$18_1 = 0;
break label$55;
}
$21_1 = $24_1 & 2147483644 | 0;
$18_1 = 0;
$6_1 = $17_1;
$19_1 = 1.0;
label$57 : while (1) {
$19_1 = $19_1 * (1.0 - HEAPF64[$6_1 >> 3]) * (1.0 - HEAPF64[($6_1 + 8 | 0) >> 3]) * (1.0 - HEAPF64[($6_1 + 16 | 0) >> 3]) * (1.0 - HEAPF64[($6_1 + 24 | 0) >> 3]);
$6_1 = $6_1 + 32 | 0;
$18_1 = $18_1 + 4 | 0;
if (($18_1 | 0) != ($21_1 | 0)) {
continue label$57
}
break label$57;
};
}
$29_1 = ($24_1 | 0) > (0 | 0);
if (!$14_1) {
break label$39
}
$6_1 = ($18_1 << 3 | 0) + $17_1 | 0;
label$58 : while (1) {
$19_1 = $19_1 * (1.0 - HEAPF64[$6_1 >> 3]);
$6_1 = $6_1 + 8 | 0;
$14_1 = $14_1 - 1 | 0;
if ($14_1) {
continue label$58
}
break label$58;
};
break label$39;
}
$23_1 = HEAP32[($3_1 + 116 | 0) >> 2];
$19_1 = 1.0;
$29_1 = 0;
}
$38_1 = HEAP32[($0_1 + 72 | 0) >> 2];
$28_1 = HEAP32[($0_1 + 64 | 0) >> 2];
label$59 : {
if (($28_1 | 0) <= (0 | 0)) {
break label$59
}
$21_1 = $0_1 + 648 | 0;
$27_1 = $24_1;
$30_1 = 0;
$18_1 = 0;
$22_1 = 0.0;
label$60 : while (1) {
$6_1 = $18_1 << 3 | 0;
$14_1 = $6_1 + $23_1 | 0;
$11_1 = ($18_1 | 0) != ($38_1 | 0) ? 1.0 : 0.0;
HEAPF64[$14_1 >> 3] = $11_1;
if ($29_1) {
$13_1 = $6_1 + $21_1 | 0;
$16_1 = HEAP32[$13_1 >> 2];
$20_1 = HEAP32[($13_1 + 4 | 0) >> 2];
$12_1 = 0;
$15_1 = 0;
$6_1 = $17_1;
label$62 : while (1) {
$9_1 = $20_1;
$13_1 = $16_1;
$8_1 = $12_1;
$10_1 = $8_1 & 31 | 0;
if (($8_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $9_1 >>> $10_1 | 0
} else {
$4_1 = (((1 << $10_1 | 0) - 1 | 0) & $9_1 | 0) << (32 - $10_1 | 0) | 0 | ($13_1 >>> $10_1 | 0) | 0
}
if ($4_1 & 1 | 0) {
$7_1 = HEAPF64[$6_1 >> 3];
$11_1 = $11_1 * $59($7_1 / $59(1.0 - $7_1, 1.0e-15), 1.0e-15);
HEAPF64[$14_1 >> 3] = $11_1;
}
$6_1 = $6_1 + 8 | 0;
$5_1 = $30_1;
$8_1 = 1;
$10_1 = $8_1 + $12_1 | 0;
$4_1 = $15_1;
$4_1 = $8_1 >>> 0 > $10_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$12_1 = $10_1;
$15_1 = $4_1;
if (($12_1 | 0) != ($27_1 | 0) | ($5_1 | 0) != ($4_1 | 0) | 0) {
continue label$62
}
break label$62;
};
}
$22_1 = $22_1 + $11_1;
$18_1 = $18_1 + 1 | 0;
if (($28_1 | 0) != ($18_1 | 0)) {
continue label$60
}
break label$60;
};
$14_1 = $28_1 & 3 | 0;
$7_1 = (1.0 - $19_1) / $22_1;
$18_1 = 0;
if ($28_1 >>> 0 >= 4 >>> 0) {
$26_1 = $28_1 & 2147483644 | 0;
$6_1 = $23_1;
label$65 : while (1) {
HEAPF64[$6_1 >> 3] = $7_1 * HEAPF64[$6_1 >> 3];
$21_1 = $6_1 + 8 | 0;
HEAPF64[$21_1 >> 3] = $7_1 * HEAPF64[$21_1 >> 3];
$21_1 = $6_1 + 16 | 0;
HEAPF64[$21_1 >> 3] = $7_1 * HEAPF64[$21_1 >> 3];
$21_1 = $6_1 + 24 | 0;
HEAPF64[$21_1 >> 3] = $7_1 * HEAPF64[$21_1 >> 3];
$6_1 = $6_1 + 32 | 0;
$18_1 = $18_1 + 4 | 0;
if (($18_1 | 0) != ($26_1 | 0)) {
continue label$65
}
break label$65;
};
}
if (!$14_1) {
break label$59
}
$6_1 = ($18_1 << 3 | 0) + $23_1 | 0;
label$66 : while (1) {
HEAPF64[$6_1 >> 3] = $7_1 * HEAPF64[$6_1 >> 3];
$6_1 = $6_1 + 8 | 0;
$14_1 = $14_1 - 1 | 0;
if ($14_1) {
continue label$66
}
break label$66;
};
}
HEAPF64[(($38_1 << 3 | 0) + $23_1 | 0) >> 3] = $19_1;
label$67 : {
label$68 : {
label$69 : {
if (!($32_1 | $31_1 | 0)) {
if (!$25_1) {
break label$69
}
if (HEAPU8[($3_1 + 41 | 0) >> 0]) {
break label$69
}
if (!(HEAPF64[($0_1 + 272 | 0) >> 3] <= $19_1)) {
break label$69
}
}
$26_1 = 0;
HEAP32[$3_1 >> 2] = 0;
if (($28_1 | 0) > (0 | 0)) {
$37_1 = $31_1 ^ -1 | 0;
$41_1 = $32_1 ^ -1 | 0;
$39_1 = $0_1 + 648 | 0;
$27_1 = $24_1 & -2 | 0;
$18_1 = 0;
$30_1 = $18_1 & 0 | 0;
$44_1 = $24_1 & 1 | 0;
$18_1 = 0;
$21_1 = ($24_1 | 0) == (1 | 0);
$2_1 = 0;
label$72 : while (1) {
$8_1 = ($26_1 << 3 | 0) + $39_1 | 0;
$42_1 = HEAP32[$8_1 >> 2];
$43_1 = HEAP32[($8_1 + 4 | 0) >> 2];
label$73 : {
if ($42_1 & $37_1 | 0 | ($43_1 & $41_1 | 0) | 0) {
break label$73
}
label$74 : {
if (!$29_1) {
$31_1 = 0;
$32_1 = 0;
$25_1 = 0;
break label$74;
}
$25_1 = 0;
$16_1 = 0;
$20_1 = 0;
$31_1 = 0;
$32_1 = 0;
label$76 : while (1) {
$4_1 = $43_1;
$5_1 = $42_1;
$8_1 = $16_1;
$9_1 = $8_1 & 31 | 0;
if (($8_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $4_1 >>> $9_1 | 0
} else {
$4_1 = (((1 << $9_1 | 0) - 1 | 0) & $4_1 | 0) << (32 - $9_1 | 0) | 0 | ($5_1 >>> $9_1 | 0) | 0
}
if ($4_1 & 1 | 0) {
$23_1 = ($16_1 << 3 | 0) + $17_1 | 0;
$14_1 = 0;
$12_1 = 0;
$15_1 = 0;
if (!$21_1) {
$6_1 = $17_1;
label$79 : while (1) {
label$80 : {
label$81 : {
if (!$17_1) {
break label$81
}
$7_1 = HEAPF64[$6_1 >> 3];
$11_1 = HEAPF64[$23_1 >> 3];
if ($7_1 == $11_1) {
break label$81
}
$4_1 = $7_1 < $11_1;
break label$80;
}
$5_1 = $15_1;
$4_1 = $20_1;
$4_1 = ($5_1 | 0) == ($4_1 | 0) & $12_1 >>> 0 > $16_1 >>> 0 | 0 | $5_1 >>> 0 > $4_1 >>> 0 | 0;
}
$14_1 = $4_1 + $14_1 | 0;
label$82 : {
label$83 : {
if (!$17_1) {
break label$83
}
$7_1 = HEAPF64[($6_1 + 8 | 0) >> 3];
$11_1 = HEAPF64[$23_1 >> 3];
if ($7_1 == $11_1) {
break label$83
}
$4_1 = $7_1 < $11_1;
break label$82;
}
$5_1 = $20_1;
$4_1 = ($5_1 | 0) == ($15_1 | 0) & $12_1 >>> 0 >= $16_1 >>> 0 | 0 | $5_1 >>> 0 < $15_1 >>> 0 | 0;
}
$6_1 = $6_1 + 16 | 0;
$14_1 = $4_1 + $14_1 | 0;
$8_1 = $27_1;
$4_1 = $30_1;
$5_1 = 2;
$9_1 = $12_1 + $5_1 | 0;
$10_1 = $15_1;
$10_1 = $5_1 >>> 0 > $9_1 >>> 0 ? $10_1 + 1 | 0 : $10_1;
$12_1 = $9_1;
$15_1 = $10_1;
if (($8_1 | 0) != ($9_1 | 0) | ($10_1 | 0) != ($4_1 | 0) | 0) {
continue label$79
}
break label$79;
};
}
if ($44_1 | $18_1 | 0) {
label$86 : {
label$87 : {
if (!$17_1) {
break label$87
}
$7_1 = HEAPF64[(($12_1 << 3 | 0) + $17_1 | 0) >> 3];
$11_1 = HEAPF64[$23_1 >> 3];
if ($7_1 == $11_1) {
break label$87
}
$4_1 = $7_1 < $11_1;
break label$86;
}
$10_1 = $20_1;
$4_1 = ($10_1 | 0) == ($15_1 | 0) & $12_1 >>> 0 > $16_1 >>> 0 | 0 | $10_1 >>> 0 < $15_1 >>> 0 | 0;
}
$14_1 = $4_1 + $14_1 | 0;
}
$5_1 = 0;
$4_1 = 1;
$10_1 = $14_1;
$13_1 = $10_1 & 31 | 0;
if (($10_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$8_1 = $4_1 << $13_1 | 0;
$4_1 = 0;
} else {
$8_1 = ((1 << $13_1 | 0) - 1 | 0) & ($4_1 >>> (32 - $13_1 | 0) | 0) | 0 | ($5_1 << $13_1 | 0) | 0;
$4_1 = $4_1 << $13_1 | 0;
}
$31_1 = $4_1 | $31_1 | 0;
$25_1 = $25_1 + 1 | 0;
$32_1 = $8_1 | $32_1 | 0;
}
$9_1 = $20_1;
$10_1 = 1;
$13_1 = $10_1 + $16_1 | 0;
$9_1 = $13_1 >>> 0 < $10_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
$16_1 = $13_1;
$20_1 = $9_1;
if (($13_1 | 0) != ($24_1 | 0) | ($9_1 | 0) != ($18_1 | 0) | 0) {
continue label$76
}
break label$76;
};
}
if (($2_1 | 0) >= ($25_1 | 0)) {
if (($2_1 | 0) != ($25_1 | 0)) {
break label$73
}
$9_1 = $45_1;
$4_1 = $32_1;
if (($9_1 | 0) == ($4_1 | 0) & $31_1 >>> 0 <= $46_1 >>> 0 | 0 | $4_1 >>> 0 < $9_1 >>> 0 | 0) {
break label$73
}
}
$38_1 = $26_1;
$2_1 = $25_1;
$46_1 = $31_1;
$45_1 = $32_1;
}
$26_1 = $26_1 + 1 | 0;
if (($28_1 | 0) != ($26_1 | 0)) {
continue label$72
}
break label$72;
};
}
HEAP32[($3_1 + 12 | 0) >> 2] = $38_1;
$8_1 = (($38_1 << 3 | 0) + $0_1 | 0) + 648 | 0;
$16_1 = HEAP32[$8_1 >> 2];
$4_1 = HEAP32[($8_1 + 4 | 0) >> 2];
$20_1 = $4_1;
HEAP32[($3_1 + 24 | 0) >> 2] = $16_1;
HEAP32[($3_1 + 28 | 0) >> 2] = $4_1;
HEAP32[($3_1 + 32 | 0) >> 2] = $35_1 & ($16_1 ^ -1 | 0) | 0;
HEAP32[($3_1 + 36 | 0) >> 2] = $36_1 & ($4_1 ^ -1 | 0) | 0;
if (!$29_1) {
break label$68
}
$12_1 = $24_1;
$31_1 = $12_1 & 1 | 0;
$15_1 = 0;
$32_1 = $15_1 & 0 | 0;
label$89 : {
if (($12_1 | 0) == (1 | 0)) {
$7_1 = 1.0;
$12_1 = 0;
break label$89;
}
$27_1 = $12_1 & -2 | 0;
$30_1 = 0;
$12_1 = 0;
$15_1 = 0;
$14_1 = ($16_1 | $20_1 | 0 | 0) != (0 | 0);
$6_1 = $17_1;
$7_1 = 1.0;
label$91 : while (1) {
label$92 : {
if (!$14_1) {
$11_1 = 1.0 - HEAPF64[$6_1 >> 3];
break label$92;
}
$11_1 = 1.0;
$4_1 = $20_1;
$9_1 = $16_1;
$8_1 = $12_1;
$5_1 = $8_1 & 31 | 0;
if (($8_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$2_1 = $4_1 >>> $5_1 | 0
} else {
$2_1 = (((1 << $5_1 | 0) - 1 | 0) & $4_1 | 0) << (32 - $5_1 | 0) | 0 | ($9_1 >>> $5_1 | 0) | 0
}
if (!($2_1 & 1 | 0)) {
break label$92
}
$11_1 = HEAPF64[$6_1 >> 3];
}
$7_1 = $7_1 * $11_1;
label$94 : {
if ($16_1 | $20_1 | 0) {
$11_1 = 1.0;
$9_1 = $20_1;
$10_1 = $16_1;
$8_1 = $12_1;
$5_1 = $8_1 & 31 | 0;
if (($8_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$2_1 = $9_1 >>> $5_1 | 0
} else {
$2_1 = (((1 << $5_1 | 0) - 1 | 0) & $9_1 | 0) << (32 - $5_1 | 0) | 0 | ($10_1 >>> $5_1 | 0) | 0
}
if (!($2_1 & 2 | 0)) {
break label$94
}
$11_1 = HEAPF64[($6_1 + 8 | 0) >> 3];
break label$94;
}
$11_1 = 1.0 - HEAPF64[($6_1 + 8 | 0) >> 3];
}
$6_1 = $6_1 + 16 | 0;
$7_1 = $7_1 * $11_1;
$10_1 = $27_1;
$2_1 = $30_1;
$13_1 = $15_1;
$8_1 = 2;
$5_1 = $12_1 + $8_1 | 0;
$13_1 = $5_1 >>> 0 < $8_1 >>> 0 ? $13_1 + 1 | 0 : $13_1;
$12_1 = $5_1;
$15_1 = $13_1;
if (($10_1 | 0) != ($5_1 | 0) | ($13_1 | 0) != ($2_1 | 0) | 0) {
continue label$91
}
break label$91;
};
}
if ($32_1 | $31_1 | 0) {
label$98 : {
if ($16_1 | $20_1 | 0) {
$11_1 = 1.0;
$10_1 = $20_1;
$8_1 = $16_1;
$4_1 = $12_1;
$9_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$2_1 = $10_1 >>> $9_1 | 0
} else {
$2_1 = (((1 << $9_1 | 0) - 1 | 0) & $10_1 | 0) << (32 - $9_1 | 0) | 0 | ($8_1 >>> $9_1 | 0) | 0
}
if (!($2_1 & 1 | 0)) {
break label$98
}
$11_1 = HEAPF64[(($12_1 << 3 | 0) + $17_1 | 0) >> 3];
break label$98;
}
$11_1 = 1.0 - HEAPF64[(($12_1 << 3 | 0) + $17_1 | 0) >> 3];
}
$7_1 = $7_1 * $11_1;
}
HEAPF64[($3_1 + 72 | 0) >> 3] = $7_1;
if (!$29_1) {
break label$67
}
$12_1 = 0;
$15_1 = 0;
$25_1 = $40_1 + 24 | 0;
$21_1 = $40_1 + 16 | 0;
label$100 : while (1) {
$10_1 = HEAP32[($3_1 + 28 | 0) >> 2];
$13_1 = HEAP32[($3_1 + 24 | 0) >> 2];
$4_1 = $12_1;
$9_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$2_1 = $10_1 >>> $9_1 | 0
} else {
$2_1 = (((1 << $9_1 | 0) - 1 | 0) & $10_1 | 0) << (32 - $9_1 | 0) | 0 | ($13_1 >>> $9_1 | 0) | 0
}
if ($2_1 & 1 | 0) {
$23_1 = 0;
$14_1 = 0;
$6_1 = HEAP32[($3_1 + 16 | 0) >> 2];
if (($6_1 | 0) > (0 | 0)) {
$17_1 = Math_imul($6_1, 496) + $1_1 | 0;
$18_1 = $12_1 << 3 | 0;
$6_1 = $1_1;
label$103 : while (1) {
label$104 : {
if ((HEAP32[($6_1 + 432 | 0) >> 2] | 0) != (15 | 0)) {
break label$104
}
if ($14_1) {
if (!(HEAPF64[($18_1 + HEAP32[($6_1 + 440 | 0) >> 2] | 0) >> 3] > HEAPF64[($18_1 + HEAP32[($14_1 + 440 | 0) >> 2] | 0) >> 3])) {
break label$104
}
}
$14_1 = $6_1;
}
$6_1 = $6_1 + 496 | 0;
if ($17_1 >>> 0 > $6_1 >>> 0) {
continue label$103
}
break label$103;
};
}
$17_1 = $12_1;
$6_1 = HEAP32[($14_1 + 56 | 0) >> 2] + Math_imul($12_1, 168) | 0;
$16_1 = HEAP32[($6_1 + 72 | 0) >> 2];
$20_1 = HEAP32[($6_1 + 76 | 0) >> 2];
label$106 : {
if ((HEAPU8[($6_1 + 64 | 0) >> 0] | 0) != (1 | 0)) {
break label$106
}
$7_1 = HEAPF64[(HEAP32[($0_1 + 264 | 0) >> 2] + (HEAP32[$6_1 >> 2] << 3 | 0) | 0) >> 3];
if (!HEAP32[($0_1 + 60 | 0) >> 2]) {
if (!($7_1 <= HEAPF64[($6_1 + 16 | 0) >> 3])) {
break label$106
}
$10_1 = HEAP32[($0_1 + 392 | 0) >> 2];
$13_1 = $10_1 >> 31 | 0;
$8_1 = HEAP32[($6_1 + 32 | 0) >> 2];
$4_1 = HEAP32[($6_1 + 24 | 0) >> 2];
$9_1 = $8_1 - $4_1 | 0;
$5_1 = $13_1;
$8_1 = HEAP32[($6_1 + 36 | 0) >> 2] - (HEAP32[($6_1 + 28 | 0) >> 2] + ($4_1 >>> 0 > $8_1 >>> 0) | 0) | 0;
$23_1 = ($5_1 | 0) <= ($8_1 | 0) & $10_1 >>> 0 <= $9_1 >>> 0 | 0 | ($5_1 | 0) < ($8_1 | 0) | 0;
break label$106;
}
$11_1 = HEAPF64[($6_1 + 16 | 0) >> 3];
if (HEAPF64[($0_1 + 432 | 0) >> 3] >= (+(HEAP32[($6_1 + 24 | 0) >> 2] >>> 0) + +(HEAP32[($6_1 + 28 | 0) >> 2] | 0) * 4294967296.0 - HEAPF64[($6_1 + 112 | 0) >> 3]) * HEAPF64[($0_1 + 632 | 0) >> 3]) {
$7_1 = $58($7_1, HEAPF64[($0_1 + 440 | 0) >> 3])
}
$23_1 = $7_1 <= $11_1;
}
$9_1 = $20_1;
$8_1 = $23_1;
$10_1 = $16_1 + $8_1 | 0;
$16_1 = $10_1;
$20_1 = $8_1 >>> 0 > $10_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
label$110 : {
if ($10_1 | $20_1 | 0) {
$23($0_1, $3_1, $14_1, $17_1);
break label$110;
}
$7_1 = HEAPF64[($14_1 + 424 | 0) >> 3];
$5_1 = $6_1 + 56 | 0;
$2_1 = HEAP32[$5_1 >> 2];
$4_1 = HEAP32[($5_1 + 4 | 0) >> 2];
$9_1 = $25_1;
HEAP32[$9_1 >> 2] = $2_1;
HEAP32[($9_1 + 4 | 0) >> 2] = $4_1;
$5_1 = $6_1 + 48 | 0;
$2_1 = HEAP32[$5_1 >> 2];
$9_1 = HEAP32[($5_1 + 4 | 0) >> 2];
$4_1 = $21_1;
HEAP32[$4_1 >> 2] = $2_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $9_1;
$4_1 = HEAP32[($6_1 + 44 | 0) >> 2];
$9_1 = $40_1;
HEAP32[($9_1 + 8 | 0) >> 2] = HEAP32[($6_1 + 40 | 0) >> 2];
HEAP32[($9_1 + 12 | 0) >> 2] = $4_1;
$24($0_1, $3_1, $9_1 + 8 | 0, $17_1, $7_1);
}
$9_1 = 0;
$4_1 = $20_1;
$13_1 = ($9_1 | 0) <= ($4_1 | 0) & $16_1 >>> 0 > 1 >>> 0 | 0 | ($4_1 | 0) > ($9_1 | 0) | 0;
$16_1 = $13_1 ? $16_1 : 1;
$20_1 = $13_1 ? $4_1 : 0;
$2_1 = HEAP32[($3_1 + 120 | 0) >> 2] + ($17_1 << 3 | 0) | 0;
if (HEAP32[($3_1 + 124 | 0) >> 2]) {
$13_1 = HEAP32[($3_1 + 128 | 0) >> 2] + ($17_1 << 3 | 0) | 0;
$27_1 = HEAP32[$13_1 >> 2];
$30_1 = HEAP32[($13_1 + 4 | 0) >> 2];
$4_1 = $30_1;
$9_1 = $20_1;
$5_1 = ($4_1 | 0) <= ($9_1 | 0) & $16_1 >>> 0 > $27_1 >>> 0 | 0 | ($9_1 | 0) > ($4_1 | 0) | 0;
$16_1 = $5_1 ? $16_1 : $27_1;
$4_1 = $5_1 ? $9_1 : $4_1;
} else {
$4_1 = $20_1
}
$8_1 = $2_1;
HEAP32[$8_1 >> 2] = $16_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $4_1;
$24_1 = HEAP32[($0_1 + 68 | 0) >> 2];
}
$10_1 = $15_1;
$9_1 = 1;
$13_1 = $9_1 + $12_1 | 0;
$10_1 = $13_1 >>> 0 < $9_1 >>> 0 ? $10_1 + 1 | 0 : $10_1;
$12_1 = $13_1;
$4_1 = $12_1;
$15_1 = $10_1;
$5_1 = $24_1;
$10_1 = $5_1 >> 31 | 0;
$2_1 = $5_1 >>> 0 > $4_1 >>> 0;
$5_1 = $10_1;
if ($2_1 & ($15_1 | 0) <= ($5_1 | 0) | 0 | ($5_1 | 0) > ($15_1 | 0) | 0) {
continue label$100
}
break label$100;
};
break label$67;
}
HEAP32[$3_1 >> 2] = ($2_1 | 0) == (3 | 0) ? 2 : 1;
$6_1 = HEAP32[($37_1 + -64 | 0) >> 2];
$18_1 = ($6_1 | 0) == (15 | 0) ? 11 : $6_1;
HEAP32[($3_1 + 8 | 0) >> 2] = $18_1;
$1_1 = 14;
label$115 : {
if ($25_1) {
break label$115
}
$1_1 = 13;
if (($6_1 | 0) == (2 | 0)) {
break label$115
}
$1_1 = ($6_1 | 0) == (3 | 0) ? 13 : 14;
}
label$114 : {
if (($39_1 | 0) == (3 | 0)) {
break label$114
}
label$116 : {
if (($6_1 | 0) != (15 | 0)) {
break label$116
}
if ((HEAPU8[($3_1 + 41 | 0) >> 0] | 0) != (1 | 0)) {
break label$116
}
$1_1 = 12;
if ((HEAPU8[($37_1 - 60 | 0) >> 0] | 0) != (1 | 0)) {
break label$114
}
}
$1_1 = $18_1;
}
HEAP32[($3_1 + 4 | 0) >> 2] = $1_1;
if (!$29_1) {
break label$68
}
$12_1 = $24_1;
$27_1 = $12_1 & 1 | 0;
$15_1 = 0;
$30_1 = $15_1 & 0 | 0;
label$117 : {
if (($12_1 | 0) == (1 | 0)) {
$7_1 = 1.0;
$12_1 = 0;
break label$117;
}
$16_1 = $12_1 & -2 | 0;
$20_1 = 0;
$12_1 = 0;
$15_1 = 0;
$14_1 = ($35_1 | $36_1 | 0 | 0) != (0 | 0);
$6_1 = $17_1;
$7_1 = 1.0;
label$119 : while (1) {
label$120 : {
if (!$14_1) {
$11_1 = 1.0 - HEAPF64[$6_1 >> 3];
break label$120;
}
$11_1 = 1.0;
$10_1 = $36_1;
$5_1 = $35_1;
$4_1 = $12_1;
$8_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$1_1 = $10_1 >>> $8_1 | 0
} else {
$1_1 = (((1 << $8_1 | 0) - 1 | 0) & $10_1 | 0) << (32 - $8_1 | 0) | 0 | ($5_1 >>> $8_1 | 0) | 0
}
if (!($1_1 & 1 | 0)) {
break label$120
}
$11_1 = HEAPF64[$6_1 >> 3];
}
$7_1 = $7_1 * $11_1;
label$122 : {
if ($35_1 | $36_1 | 0) {
$11_1 = 1.0;
$5_1 = $36_1;
$9_1 = $35_1;
$4_1 = $12_1;
$8_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$1_1 = $5_1 >>> $8_1 | 0
} else {
$1_1 = (((1 << $8_1 | 0) - 1 | 0) & $5_1 | 0) << (32 - $8_1 | 0) | 0 | ($9_1 >>> $8_1 | 0) | 0
}
if (!($1_1 & 2 | 0)) {
break label$122
}
$11_1 = HEAPF64[($6_1 + 8 | 0) >> 3];
break label$122;
}
$11_1 = 1.0 - HEAPF64[($6_1 + 8 | 0) >> 3];
}
$6_1 = $6_1 + 16 | 0;
$7_1 = $7_1 * $11_1;
$13_1 = $15_1;
$4_1 = 2;
$8_1 = $4_1 + $12_1 | 0;
$13_1 = $8_1 >>> 0 < $4_1 >>> 0 ? $13_1 + 1 | 0 : $13_1;
$12_1 = $8_1;
$15_1 = $13_1;
if (($8_1 | 0) != ($16_1 | 0) | ($13_1 | 0) != ($20_1 | 0) | 0) {
continue label$119
}
break label$119;
};
}
if ($27_1 | $30_1 | 0) {
label$126 : {
if ($35_1 | $36_1 | 0) {
$11_1 = 1.0;
$9_1 = $36_1;
$4_1 = $35_1;
$10_1 = $12_1;
$5_1 = $10_1 & 31 | 0;
if (($10_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$1_1 = $9_1 >>> $5_1 | 0
} else {
$1_1 = (((1 << $5_1 | 0) - 1 | 0) & $9_1 | 0) << (32 - $5_1 | 0) | 0 | ($4_1 >>> $5_1 | 0) | 0
}
if (!($1_1 & 1 | 0)) {
break label$126
}
$11_1 = HEAPF64[(($12_1 << 3 | 0) + $17_1 | 0) >> 3];
break label$126;
}
$11_1 = 1.0 - HEAPF64[(($12_1 << 3 | 0) + $17_1 | 0) >> 3];
}
$7_1 = $7_1 * $11_1;
}
HEAPF64[($3_1 + 72 | 0) >> 3] = $7_1;
if (!$29_1) {
break label$67
}
$14_1 = $37_1 - 496 | 0;
$6_1 = 0;
label$128 : while (1) {
$23($0_1, $3_1, $14_1, $6_1);
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) < (HEAP32[($0_1 + 68 | 0) >> 2] | 0)) {
continue label$128
}
break label$128;
};
break label$67;
}
HEAP32[($3_1 + 72 | 0) >> 2] = 0;
HEAP32[($3_1 + 76 | 0) >> 2] = 1072693248;
}
global$0 = $40_1 + 32 | 0;
}

function $6($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0;
$6_1 = global$0 - 96 | 0;
global$0 = $6_1;
$4_1 = HEAP32[($0_1 + 68 | 0) >> 2];
label$1 : {
if (($4_1 | 0) <= (0 | 0)) {
break label$1
}
$13_1 = $6_1 + 48 | 0;
$7_1 = HEAP32[($1_1 + 8 | 0) >> 2];
$10_1 = $7_1 + ($4_1 << 6 | 0) | 0;
label$2 : while (1) {
$3_1 = 0;
label$3 : while (1) {
$4_1 = 1;
$4_1 = $2_1 >= HEAPF64[($7_1 + 48 | 0) >> 3] ? $4_1 : HEAPF64[($0_1 + 504 | 0) >> 3] <= HEAPF64[($7_1 + 16 | 0) >> 3] - HEAPF64[($7_1 + 8 | 0) >> 3];
label$5 : {
if ((HEAPU8[$7_1 >> 0] | 0) != (1 | 0)) {
break label$5
}
if (!$4_1) {
break label$5
}
if ($3_1) {
$4_1 = HEAP32[($7_1 + 44 | 0) >> 2];
$9_1 = HEAP32[($3_1 + 44 | 0) >> 2];
if (($4_1 | 0) >= ($9_1 | 0) & HEAP32[($7_1 + 40 | 0) >> 2] >>> 0 >= HEAP32[($3_1 + 40 | 0) >> 2] >>> 0 | 0 | ($4_1 | 0) > ($9_1 | 0) | 0) {
break label$5
}
}
$3_1 = $7_1;
}
$7_1 = $7_1 - -64 | 0;
if ($10_1 >>> 0 > $7_1 >>> 0) {
continue label$3
}
break label$3;
};
if (!$3_1) {
break label$1
}
HEAP8[$3_1 >> 0] = 0;
HEAPF64[($3_1 + 56 | 0) >> 3] = HEAPF64[($3_1 + 16 | 0) >> 3];
$4_1 = HEAPU8[($3_1 + 12 | 0) >> 0] | (HEAPU8[($3_1 + 13 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 14 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 15 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[($3_1 + 8 | 0) >> 0] | (HEAPU8[($3_1 + 9 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 10 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 11 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $4_1 | 0);
$11_1 = +wasm2js_scratch_load_f64();
$5_1 = $3_1 + 24 | 0;
$10_1 = HEAPU8[$5_1 >> 0] | (HEAPU8[($5_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($5_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($5_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$7_1 = $10_1;
$5_1 = HEAPU8[($5_1 + 4 | 0) >> 0] | (HEAPU8[($5_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($5_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($5_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = $5_1;
$4_1 = $6_1 + 16 | 0;
HEAP32[$4_1 >> 2] = $7_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $5_1;
$4_1 = HEAPU8[($3_1 + 20 | 0) >> 0] | (HEAPU8[($3_1 + 21 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 22 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 23 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = $4_1;
$12_1 = HEAPU8[($3_1 + 16 | 0) >> 0] | (HEAPU8[($3_1 + 17 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 18 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 19 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP32[($6_1 + 8 | 0) >> 2] = $12_1;
HEAP32[($6_1 + 12 | 0) >> 2] = $4_1;
$7_1 = HEAPU8[($3_1 + 32 | 0) >> 0] | (HEAPU8[($3_1 + 33 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 34 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 35 | 0) >> 0] << 24 | 0) | 0) | 0;
$4_1 = HEAPU8[($3_1 + 36 | 0) >> 0] | (HEAPU8[($3_1 + 37 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 38 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 39 | 0) >> 0] << 24 | 0) | 0) | 0;
$5_1 = $13_1;
HEAP32[$5_1 >> 2] = $12_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $8_1;
$5_1 = $5_1 + 8 | 0;
HEAP32[$5_1 >> 2] = $10_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $9_1;
$5_1 = $1_1;
$9_1 = 1;
$8_1 = $9_1 + HEAP32[($5_1 + 16 | 0) >> 2] | 0;
$3_1 = HEAP32[($5_1 + 20 | 0) >> 2];
$3_1 = $8_1 >>> 0 < $9_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
HEAP32[($5_1 + 16 | 0) >> 2] = $8_1;
HEAP32[($5_1 + 20 | 0) >> 2] = $3_1;
HEAP32[($6_1 + 68 | 0) >> 2] = $4_1;
HEAP32[($6_1 + 32 | 0) >> 2] = $8_1;
HEAP32[($6_1 + 36 | 0) >> 2] = $3_1;
$4_1 = HEAP32[($5_1 + 12 | 0) >> 2] + ($7_1 << 3 | 0) | 0;
$3_1 = $4_1;
$9_1 = 1;
$4_1 = $9_1 + HEAP32[$3_1 >> 2] | 0;
$8_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$8_1 = $4_1 >>> 0 < $9_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
HEAP32[$3_1 >> 2] = $4_1;
HEAP32[($3_1 + 4 | 0) >> 2] = $8_1;
HEAP32[($6_1 + 24 | 0) >> 2] = 0;
HEAPF64[($6_1 + 40 | 0) >> 3] = $11_1;
HEAP32[($6_1 + 64 | 0) >> 2] = $7_1;
HEAP32[($6_1 + 72 | 0) >> 2] = 0;
HEAPF64[($6_1 + 88 | 0) >> 3] = $11_1;
HEAP32[($6_1 + 80 | 0) >> 2] = 0;
HEAP32[($6_1 + 84 | 0) >> 2] = 0;
HEAP32[($6_1 + 76 | 0) >> 2] = HEAP32[($1_1 + 104 | 0) >> 2];
FUNCTION_TABLE[HEAP32[$1_1 >> 2] | 0](HEAP32[($1_1 + 4 | 0) >> 2], $6_1 + 24 | 0, 0);
$7_1 = HEAP32[($1_1 + 8 | 0) >> 2];
$4_1 = HEAP32[($0_1 + 68 | 0) >> 2];
$10_1 = $7_1 + ($4_1 << 6 | 0) | 0;
if (($4_1 | 0) > (0 | 0)) {
continue label$2
}
break label$2;
};
}
global$0 = $6_1 + 96 | 0;
}

function $7($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0.0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0;
$3_1 = 1;
label$1 : {
if (!$0_1) {
break label$1
}
if (!($1_1 >= 0.0)) {
break label$1
}
if (!($1_1 <= 86400.0)) {
break label$1
}
$3_1 = 11;
if (HEAPU8[($0_1 + 1597 | 0) >> 0]) {
break label$1
}
HEAP32[($0_1 + 4864 | 0) >> 2] = 0;
if (HEAPU8[($0_1 + 1596 | 0) >> 0]) {
return 7
}
if ((HEAP32[($0_1 + 1592 | 0) >> 2] | 0) == (2 | 0)) {
break label$1
}
if ((HEAP32[($0_1 + 3088 | 0) >> 2] | 0) == (3 | 0)) {
return 9
}
$4_1 = $8($0_1) + $1_1;
$9($0_1, $4_1);
if ((HEAP32[($0_1 + 1592 | 0) >> 2] | 0) == (1 | 0)) {
$5_1 = $4_1 - HEAPF64[($0_1 + 4832 | 0) >> 3];
if (!($5_1 <= .0001)) {
HEAPF64[($0_1 + 4832 | 0) >> 3] = $4_1;
HEAPF64[($0_1 + 4808 | 0) >> 3] = $5_1 + HEAPF64[($0_1 + 4808 | 0) >> 3];
}
$2_1 = HEAPU8[($0_1 + 4848 | 0) >> 0];
HEAP8[($0_1 + 4848 | 0) >> 0] = 1;
HEAPF64[($0_1 + 4824 | 0) >> 3] = HEAPF64[($0_1 + 4824 | 0) >> 3] + $1_1;
$6_1 = $2_1 ^ 1 | 0;
$7_1 = $6_1 + HEAP32[($0_1 + 4776 | 0) >> 2] | 0;
$2_1 = HEAP32[($0_1 + 4780 | 0) >> 2];
HEAP32[($0_1 + 4776 | 0) >> 2] = $7_1;
HEAP32[($0_1 + 4780 | 0) >> 2] = $7_1 >>> 0 < $6_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
}
if (HEAPU8[($0_1 + 1597 | 0) >> 0]) {
break label$1
}
HEAP32[($0_1 + 4864 | 0) >> 2] = 0;
$3_1 = HEAPU8[($0_1 + 1596 | 0) >> 0] ? 7 : 0;
}
return $3_1;
}

function $8($0_1) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0.0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0.0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
$13_1 = global$0 - 16 | 0;
global$0 = $13_1;
HEAP8[($0_1 + 1598 | 0) >> 0] = 1;
$11_1 = Math_imul(HEAP32[($0_1 + 3088 | 0) >> 2], 496) + $0_1 | 0;
$7_1 = $11_1 + 2024 | 0;
(wasm2js_i32$0 = $7_1, wasm2js_f64$0 = $59(HEAPF64[$7_1 >> 3], HEAPF64[($0_1 + 1488 | 0) >> 3] + (+(HEAP32[($0_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($0_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($0_1 + 1388 | 0) >> 2] | 0))), HEAPF64[wasm2js_i32$0 >> 3] = wasm2js_f64$0;
$1_1 = HEAP32[($0_1 + 1448 | 0) >> 2];
$4_1 = $1_1 >> 31 | 0;
$12_1 = $1_1;
$10_1 = $4_1;
$9_1 = HEAP32[($0_1 + 1248 | 0) >> 2];
$14_1 = $0_1 + 1248 | 0;
$1($14_1, 0);
label$1 : {
if (!HEAP32[($9_1 + 104 | 0) >> 2]) {
break label$1
}
if (!(HEAP32[($0_1 + 1456 | 0) >> 2] | HEAP32[($0_1 + 1460 | 0) >> 2] | 0)) {
break label$1
}
$5_1 = HEAP32[($0_1 + 1464 | 0) >> 2];
$6_1 = HEAP32[($0_1 + 1468 | 0) >> 2];
$7_1 = HEAP32[($9_1 + 624 | 0) >> 2];
$2_1 = HEAP32[($9_1 + 612 | 0) >> 2];
HEAPF32[($13_1 + 12 | 0) >> 2] = Math_fround(HEAPF32[($0_1 + 1440 | 0) >> 2] - HEAPF32[($0_1 + 1436 | 0) >> 2]);
$1_1 = $2_1 - $7_1 | 0;
$4_1 = $1_1 >> 31 | 0;
$2_1 = $1_1;
$3_1 = $5_1;
$5_1 = $1_1 - $3_1 | 0;
$6_1 = $4_1 - (($3_1 >>> 0 > $2_1 >>> 0) + $6_1 | 0) | 0;
$2_1 = $7_1;
$1_1 = $2_1 >> 31 | 0;
$3_1 = $1_1;
$1_1 = $5_1 >>> 0 > $2_1 >>> 0 & ($6_1 | 0) >= ($1_1 | 0) | 0 | ($1_1 | 0) < ($6_1 | 0) | 0;
$2_1 = $1_1 ? $5_1 : $2_1;
$3_1 = $1_1 ? $6_1 : $3_1;
$1_1 = 2;
$4_1 = $1_1 + $2_1 | 0;
$3_1 = $1_1 >>> 0 > $4_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$8_1 = HEAPF64[($9_1 + 632 | 0) >> 3] * (+($4_1 >>> 0) + +($3_1 | 0) * 4294967296.0) * +(HEAP32[($0_1 + 1388 | 0) >> 2] | 0);
label$2 : {
if (Math_abs($8_1) < 9223372036854775808.0) {
$5_1 = ~~$8_1 >>> 0;
if (Math_abs($8_1) >= 1.0) {
if ($8_1 > 0.0) {
$8_1 = Math_min(Math_floor($8_1 * 2.3283064365386963e-10), 4294967295.0)
} else {
$8_1 = Math_ceil(($8_1 - +(~~$8_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)
}
$3_1 = ~~$8_1 >>> 0;
} else {
$3_1 = 0
}
break label$2;
}
$5_1 = 0;
$3_1 = -2147483648;
}
$1_1 = $10_1;
$6_1 = $3_1;
if ($5_1 >>> 0 <= $12_1 >>> 0 & ($1_1 | 0) >= ($3_1 | 0) | 0 | ($1_1 | 0) > ($3_1 | 0) | 0) {
break label$1
}
$7_1 = $0_1 + 1264 | 0;
label$4 : while (1) {
$1_1 = 1;
$2_1 = $1_1 + HEAP32[($0_1 + 1400 | 0) >> 2] | 0;
$4_1 = HEAP32[($0_1 + 1404 | 0) >> 2];
$4_1 = $1_1 >>> 0 > $2_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
HEAP32[($0_1 + 1400 | 0) >> 2] = $2_1;
HEAP32[($0_1 + 1404 | 0) >> 2] = $4_1;
$10($7_1, 0, $13_1 + 12 | 0, 1);
$3_1 = $5_1;
$1_1 = 1;
$5_1 = $3_1 - $1_1 | 0;
$6_1 = $6_1 - ($1_1 >>> 0 > $3_1 >>> 0) | 0;
$2_1 = $6_1;
$3_1 = $10_1;
if ($12_1 >>> 0 < $5_1 >>> 0 & ($2_1 | 0) >= ($3_1 | 0) | 0 | ($3_1 | 0) < ($2_1 | 0) | 0) {
continue label$4
}
break label$4;
};
}
$7_1 = HEAP32[($0_1 + 1388 | 0) >> 2];
$4_1 = $7_1;
$2_1 = $4_1 >> 31 | 0;
$12_1 = HEAP32[($0_1 + 1400 | 0) >> 2];
$10_1 = HEAP32[($0_1 + 1404 | 0) >> 2];
$5_1 = $4_1;
$6_1 = $2_1;
$7_1 = __wasm_i64_sdiv($12_1, $10_1, $5_1, $2_1);
$3_1 = i64toi32_i32$HIGH_BITS;
$2_1 = HEAP32[($0_1 + 1392 | 0) >> 2];
$4_1 = $2_1 >> 31 | 0;
$16_1 = $2_1;
$17_1 = $4_1;
$18_1 = __wasm_i64_mul($7_1, $3_1, $2_1, $4_1);
$19_1 = i64toi32_i32$HIGH_BITS;
$2_1 = ($5_1 | 0) / (2 | 0) | 0;
$4_1 = $2_1 >> 31 | 0;
$1_1 = $12_1;
$3_1 = __wasm_i64_mul($5_1, $6_1, $7_1, $3_1);
$3_1 = __wasm_i64_mul($1_1 - $3_1 | 0, $10_1 - (i64toi32_i32$HIGH_BITS + ($1_1 >>> 0 < $3_1 >>> 0) | 0) | 0, $16_1, $17_1);
$1_1 = $4_1 + i64toi32_i32$HIGH_BITS | 0;
$2_1 = $3_1 + $2_1 | 0;
$1_1 = $3_1 >>> 0 > $2_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$3_1 = __wasm_i64_sdiv($2_1, $1_1, $5_1, $6_1);
$2_1 = $19_1 + i64toi32_i32$HIGH_BITS | 0;
$1_1 = $3_1 + $18_1 | 0;
$2_1 = $3_1 >>> 0 > $1_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
HEAP32[($0_1 + 1416 | 0) >> 2] = $1_1;
$6_1 = $2_1;
HEAP32[($0_1 + 1420 | 0) >> 2] = $2_1;
$2_1 = HEAP32[($0_1 + 1412 | 0) >> 2];
if ($1_1 >>> 0 > HEAP32[($0_1 + 1408 | 0) >> 2] >>> 0 & ($6_1 | 0) >= ($2_1 | 0) | 0 | ($2_1 | 0) < ($6_1 | 0) | 0) {
$7_1 = $0_1 + 1264 | 0;
label$6 : while (1) {
$10($7_1, 0, 0, 128);
$3_1 = HEAP32[($0_1 + 1420 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 1412 | 0) >> 2];
if (HEAP32[($0_1 + 1416 | 0) >> 2] >>> 0 > HEAP32[($0_1 + 1408 | 0) >> 2] >>> 0 & ($3_1 | 0) >= ($1_1 | 0) | 0 | ($1_1 | 0) < ($3_1 | 0) | 0) {
continue label$6
}
break label$6;
};
}
$5_1 = HEAP32[($0_1 + 1520 | 0) >> 2];
$6_1 = HEAP32[($0_1 + 1524 | 0) >> 2];
label$7 : {
if (!($5_1 | $6_1 | 0)) {
break label$7
}
$3_1 = HEAP32[($9_1 + 612 | 0) >> 2];
$1_1 = $3_1 >> 31 | 0;
$2_1 = HEAP32[($0_1 + 1512 | 0) >> 2];
$10_1 = $2_1 - $3_1 | 0;
$4_1 = HEAP32[($0_1 + 1516 | 0) >> 2] - (($3_1 >>> 0 > $2_1 >>> 0) + $1_1 | 0) | 0;
$1_1 = HEAP32[($9_1 + 620 | 0) >> 2];
$2_1 = $1_1 >> 31 | 0;
$3_1 = $1_1;
$1_1 = $5_1;
$5_1 = $1_1 - $3_1 | 0;
$1_1 = $6_1 - (($1_1 >>> 0 < $3_1 >>> 0) + $2_1 | 0) | 0;
if (($1_1 | 0) >= ($4_1 | 0) & $5_1 >>> 0 >= $10_1 >>> 0 | 0 | ($1_1 | 0) > ($4_1 | 0) | 0) {
break label$7
}
$11($14_1);
}
$11_1 = $11_1 + 1600 | 0;
$7_1 = 0;
HEAP8[($0_1 + 1598 | 0) >> 0] = 0;
if ((HEAP32[($0_1 + 68 | 0) >> 2] | 0) > (0 | 0)) {
$9_1 = 0;
label$9 : while (1) {
$12($0_1, $7_1 + HEAP32[($11_1 + 56 | 0) >> 2] | 0);
$7_1 = $7_1 + 168 | 0;
$9_1 = $9_1 + 1 | 0;
if (($9_1 | 0) < (HEAP32[($0_1 + 68 | 0) >> 2] | 0)) {
continue label$9
}
break label$9;
};
}
label$10 : {
if ((HEAP32[($0_1 + 1592 | 0) >> 2] | 0) != (1 | 0)) {
break label$10
}
$8_1 = HEAPF64[($11_1 + 424 | 0) >> 3];
$6($0_1, $0_1 + 4736 | 0, infinity);
$15_1 = $8_1 - HEAPF64[($0_1 + 4832 | 0) >> 3];
if ($15_1 <= .0001) {
break label$10
}
HEAPF64[($0_1 + 4832 | 0) >> 3] = $8_1;
HEAPF64[($0_1 + 4800 | 0) >> 3] = $15_1 + HEAPF64[($0_1 + 4800 | 0) >> 3];
}
global$0 = $13_1 + 16 | 0;
return HEAPF64[($11_1 + 424 | 0) >> 3];
}

function $9($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0.0, $17_1 = 0;
$3_1 = $0_1;
HEAP32[($3_1 + 1584 | 0) >> 2] = 0;
HEAP32[($3_1 + 1588 | 0) >> 2] = 0;
HEAP32[($3_1 + 1544 | 0) >> 2] = 0;
HEAP32[($3_1 + 1548 | 0) >> 2] = -2147483648;
HEAPF64[($3_1 + 1488 | 0) >> 3] = $1_1;
HEAP32[($3_1 + 1496 | 0) >> 2] = 0;
HEAP32[($3_1 + 1436 | 0) >> 2] = 0;
HEAP32[($3_1 + 1440 | 0) >> 2] = 0;
HEAP32[($3_1 + 1448 | 0) >> 2] = 0;
HEAP32[($3_1 + 1424 | 0) >> 2] = 1;
$15_1 = $3_1 + 1248 | 0;
HEAP32[($3_1 + 1428 | 0) >> 2] = $15_1;
$13_1 = HEAP32[($3_1 + 1248 | 0) >> 2];
$2_1 = HEAP32[($13_1 + 624 | 0) >> 2];
$3_1 = $2_1 >> 31 | 0;
$9_1 = $2_1;
$10_1 = $3_1;
$16_1 = HEAPF64[($13_1 + 632 | 0) >> 3];
$2_1 = $0_1;
HEAP32[($2_1 + 1456 | 0) >> 2] = 0;
HEAP32[($2_1 + 1460 | 0) >> 2] = 0;
$2_1 = $2_1 + 1464 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[($2_1 + 4 | 0) >> 2] = 0;
$2_1 = $0_1;
HEAP32[($2_1 + 1512 | 0) >> 2] = 0;
HEAP32[($2_1 + 1516 | 0) >> 2] = 0;
$2_1 = $2_1 + 1520 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[($2_1 + 4 | 0) >> 2] = 0;
$2_1 = $0_1;
HEAP32[($2_1 + 1400 | 0) >> 2] = 0;
HEAP32[($2_1 + 1404 | 0) >> 2] = 0;
$2_1 = $2_1 + 1408 | 0;
HEAP32[$2_1 >> 2] = 0;
HEAP32[($2_1 + 4 | 0) >> 2] = 0;
$1_1 = __wasm_nearest_f64($1_1 / $16_1);
label$1 : {
if (Math_abs($1_1) < 9223372036854775808.0) {
$4_1 = ~~$1_1 >>> 0;
if (Math_abs($1_1) >= 1.0) {
if ($1_1 > 0.0) {
$1_1 = Math_min(Math_floor($1_1 * 2.3283064365386963e-10), 4294967295.0)
} else {
$1_1 = Math_ceil(($1_1 - +(~~$1_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)
}
$3_1 = ~~$1_1 >>> 0;
} else {
$3_1 = 0
}
break label$1;
}
$4_1 = 0;
$3_1 = -2147483648;
}
$5_1 = $9_1;
$6_1 = $4_1 - $5_1 | 0;
$7_1 = $3_1 - (($4_1 >>> 0 < $5_1 >>> 0) + $10_1 | 0) | 0;
$2_1 = $6_1;
$4_1 = $0_1;
HEAP32[($4_1 + 1504 | 0) >> 2] = $2_1;
HEAP32[($4_1 + 1508 | 0) >> 2] = $7_1;
HEAP32[($4_1 + 1416 | 0) >> 2] = -1;
HEAP32[($4_1 + 1420 | 0) >> 2] = 2147483647;
$8_1 = HEAP32[($4_1 + 1384 | 0) >> 2];
label$3 : {
if (($8_1 | 0) <= (0 | 0)) {
break label$3
}
$9_1 = 0;
$10_1 = 0;
if (($8_1 | 0) != (1 | 0)) {
$7_1 = HEAP32[($0_1 + 1272 | 0) >> 2];
$4_1 = $7_1 >> 31 | 0;
$3_1 = $7_1;
$5_1 = 3;
$2_1 = $5_1;
if (($2_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $3_1 << $2_1 | 0;
$9_1 = 0;
} else {
$7_1 = ((1 << $2_1 | 0) - 1 | 0) & ($3_1 >>> (32 - $2_1 | 0) | 0) | 0 | ($4_1 << $2_1 | 0) | 0;
$9_1 = $3_1 << $2_1 | 0;
}
$10_1 = $7_1;
}
$7_1 = HEAP32[($0_1 + 1276 | 0) >> 2];
$3_1 = $7_1 >> 31 | 0;
$11_1 = $7_1;
$5_1 = $7_1;
$7_1 = $3_1;
$6_1 = $3_1 + $10_1 | 0;
$2_1 = $5_1 + $9_1 | 0;
$6_1 = $5_1 >>> 0 > $2_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$4_1 = HEAP32[($0_1 + 1284 | 0) >> 2];
$3_1 = $2_1;
$5_1 = 1;
$12_1 = __wasm_i64_sdiv($3_1 - $5_1 | 0, $6_1 - ($3_1 >>> 0 < $5_1 >>> 0) | 0, $11_1, $7_1);
$8_1 = ($4_1 + $12_1 | 0) - !HEAP32[($0_1 + 1280 | 0) >> 2] | 0;
HEAP32[($0_1 + 1300 | 0) >> 2] = $8_1;
$2_1 = i64toi32_i32$HIGH_BITS;
$6_1 = $12_1;
$5_1 = 32;
$4_1 = $5_1 & 31 | 0;
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$3_1 = $6_1 << $4_1 | 0;
$2_1 = 0;
} else {
$3_1 = ((1 << $4_1 | 0) - 1 | 0) & ($6_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($2_1 << $4_1 | 0) | 0;
$2_1 = $6_1 << $4_1 | 0;
}
$5_1 = 32;
$4_1 = $5_1 & 31 | 0;
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$6_1 = $3_1 >> 31 | 0;
$2_1 = $3_1 >> $4_1 | 0;
} else {
$6_1 = $3_1 >> $4_1 | 0;
$2_1 = (((1 << $4_1 | 0) - 1 | 0) & $3_1 | 0) << (32 - $4_1 | 0) | 0 | ($2_1 >>> $4_1 | 0) | 0;
}
$3_1 = __wasm_i64_mul($11_1, $7_1, $2_1, $6_1);
$5_1 = $9_1;
$4_1 = $3_1 - $5_1 | 0;
$7_1 = i64toi32_i32$HIGH_BITS - (($3_1 >>> 0 < $5_1 >>> 0) + $10_1 | 0) | 0;
$2_1 = $4_1;
$3_1 = $0_1;
HEAP32[($3_1 + 1304 | 0) >> 2] = $2_1;
HEAP32[($3_1 + 1308 | 0) >> 2] = $7_1;
$63(HEAP32[($3_1 + 1316 | 0) >> 2], 0, $8_1 << 2 | 0);
$2_1 = HEAP32[($3_1 + 1384 | 0) >> 2];
if (($2_1 | 0) < (2 | 0)) {
break label$3
}
$8_1 = $0_1;
$14_1 = 1;
label$5 : while (1) {
$9_1 = 0;
$10_1 = 0;
$14_1 = $14_1 + 1 | 0;
if (($14_1 | 0) < ($2_1 | 0)) {
$7_1 = HEAP32[($8_1 + 1328 | 0) >> 2];
$3_1 = $7_1 >> 31 | 0;
$6_1 = $7_1;
$5_1 = 3;
$2_1 = $5_1;
if (($2_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $6_1 << $2_1 | 0;
$9_1 = 0;
} else {
$7_1 = ((1 << $2_1 | 0) - 1 | 0) & ($6_1 >>> (32 - $2_1 | 0) | 0) | 0 | ($3_1 << $2_1 | 0) | 0;
$9_1 = $6_1 << $2_1 | 0;
}
$10_1 = $7_1;
}
$17_1 = $8_1 + 1360 | 0;
$7_1 = HEAP32[($8_1 + 1332 | 0) >> 2];
$6_1 = $7_1 >> 31 | 0;
$11_1 = $7_1;
$5_1 = $7_1;
$7_1 = $6_1;
$4_1 = $6_1 + $10_1 | 0;
$2_1 = $5_1 + $9_1 | 0;
$4_1 = $5_1 >>> 0 > $2_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$5_1 = 1;
$12_1 = __wasm_i64_sdiv($2_1 - $5_1 | 0, $4_1 - ($2_1 >>> 0 < $5_1 >>> 0) | 0, $11_1, $7_1);
$3_1 = $12_1;
$2_1 = i64toi32_i32$HIGH_BITS;
$4_1 = $3_1;
$5_1 = 32;
$3_1 = $5_1 & 31 | 0;
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$6_1 = $4_1 << $3_1 | 0;
$2_1 = 0;
} else {
$6_1 = ((1 << $3_1 | 0) - 1 | 0) & ($4_1 >>> (32 - $3_1 | 0) | 0) | 0 | ($2_1 << $3_1 | 0) | 0;
$2_1 = $4_1 << $3_1 | 0;
}
$5_1 = 32;
$3_1 = $5_1 & 31 | 0;
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $6_1 >> 31 | 0;
$2_1 = $6_1 >> $3_1 | 0;
} else {
$4_1 = $6_1 >> $3_1 | 0;
$2_1 = (((1 << $3_1 | 0) - 1 | 0) & $6_1 | 0) << (32 - $3_1 | 0) | 0 | ($2_1 >>> $3_1 | 0) | 0;
}
$6_1 = __wasm_i64_mul($2_1, $4_1, $11_1, $7_1);
$5_1 = $9_1;
$3_1 = $6_1 - $5_1 | 0;
$7_1 = i64toi32_i32$HIGH_BITS - (($6_1 >>> 0 < $5_1 >>> 0) + $10_1 | 0) | 0;
$2_1 = $3_1;
$6_1 = $17_1;
HEAP32[$6_1 >> 2] = $2_1;
HEAP32[($6_1 + 4 | 0) >> 2] = $7_1;
$2_1 = (($12_1 + HEAP32[($8_1 + 1340 | 0) >> 2] | 0) - !HEAP32[($8_1 + 1336 | 0) >> 2] | 0) - 8 | 0;
HEAP32[($8_1 + 1356 | 0) >> 2] = $2_1;
$63(HEAP32[($8_1 + 1372 | 0) >> 2], 0, $2_1 << 2 | 0);
$8_1 = $8_1 + 56 | 0;
$2_1 = HEAP32[($0_1 + 1384 | 0) >> 2];
if (($2_1 | 0) > ($14_1 | 0)) {
continue label$5
}
break label$5;
};
}
$13($15_1, 0, Math_imul(HEAP32[($13_1 + 96 | 0) >> 2], HEAP32[($13_1 + 624 | 0) >> 2]));
}

function $10($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = Math_fround(0), $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = Math_fround(0), $18_1 = 0, $19_1 = Math_fround(0), $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = Math_fround(0), $28_1 = Math_fround(0), $29_1 = Math_fround(0), $30_1 = Math_fround(0), $31_1 = Math_fround(0), $32_1 = Math_fround(0), $33_1 = Math_fround(0), $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0, $41_1 = 0, $42_1 = 0, $43_1 = 0, $44_1 = Math_fround(0), $45_1 = 0, $46_1 = 0;
$6_1 = global$0 - 80 | 0;
global$0 = $6_1;
label$1 : {
if ((HEAP32[($0_1 + 120 | 0) >> 2] | 0) == ($1_1 | 0)) {
$4_1 = $0_1;
$15_1 = HEAP32[($4_1 + 144 | 0) >> 2];
$13_1 = HEAP32[($4_1 + 148 | 0) >> 2];
$8_1 = $13_1;
$12_1 = HEAP32[($4_1 + 156 | 0) >> 2];
$4_1 = HEAP32[($4_1 + 152 | 0) >> 2];
$5_1 = $15_1;
$15_1 = $4_1 - $5_1 | 0;
$9_1 = $15_1;
$13_1 = $12_1 - (($4_1 >>> 0 < $5_1 >>> 0) + $8_1 | 0) | 0;
$4_1 = $3_1;
$1_1 = $4_1 >> 31 | 0;
$1_1 = $4_1 >>> 0 < $9_1 >>> 0 & ($1_1 | 0) <= ($13_1 | 0) | 0 | ($1_1 | 0) < ($13_1 | 0) | 0 ? $4_1 : $9_1;
$12_1 = $1_1 >> 31 | 0;
$8_1 = $8_1 + $12_1 | 0;
$9_1 = $1_1 + $5_1 | 0;
$8_1 = $1_1 >>> 0 > $9_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$5_1 = $0_1;
HEAP32[($5_1 + 144 | 0) >> 2] = $9_1;
HEAP32[($5_1 + 148 | 0) >> 2] = $8_1;
FUNCTION_TABLE[HEAP32[($5_1 + 160 | 0) >> 2] | 0](HEAP32[($5_1 + 164 | 0) >> 2], $2_1, $1_1);
break label$1;
}
if (($3_1 | 0) <= (0 | 0)) {
break label$1
}
$7_1 = (Math_imul($1_1, 56) + $0_1 | 0) + 8 | 0;
$35_1 = $1_1 + 1 | 0;
$34_1 = $6_1 - -64 | 0;
$36_1 = $6_1 + 48 | 0;
$37_1 = $6_1 + 36 | 0;
$38_1 = $6_1 + 24 | 0;
label$3 : while (1) {
$1_1 = $3_1 - $20_1 | 0;
$4_1 = HEAP32[($7_1 + 28 | 0) >> 2];
$10_1 = HEAP32[($7_1 + 24 | 0) >> 2] - $4_1 | 0;
$21_1 = ($1_1 | 0) < ($10_1 | 0) ? $1_1 : $10_1;
$1_1 = HEAP32[($7_1 + 44 | 0) >> 2] + ($4_1 << 2 | 0) | 0;
label$4 : {
if ($2_1) {
$61($1_1, ($20_1 << 2 | 0) + $2_1 | 0, $21_1 << 2 | 0);
break label$4;
}
$63($1_1, 0, $21_1 << 2 | 0);
}
$1_1 = $21_1 + HEAP32[($7_1 + 28 | 0) >> 2] | 0;
HEAP32[($7_1 + 28 | 0) >> 2] = $1_1;
if ((HEAP32[($7_1 + 24 | 0) >> 2] | 0) > ($1_1 | 0)) {
break label$1
}
$1_1 = HEAP32[($7_1 + 8 | 0) >> 2];
label$6 : {
if ($1_1) {
label$8 : {
if (($1_1 | 0) <= (0 | 0)) {
break label$8
}
$4_1 = HEAP32[($7_1 + 16 | 0) >> 2];
$18_1 = HEAP32[($7_1 + 48 | 0) >> 2];
$14_1 = HEAP32[$0_1 >> 2];
$5_1 = $34_1;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$9_1 = $5_1 + 8 | 0;
$5_1 = $9_1;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
HEAP32[($6_1 + 28 | 0) >> 2] = 16;
HEAP32[($6_1 + 32 | 0) >> 2] = 1;
HEAP32[($6_1 + 24 | 0) >> 2] = $18_1;
HEAP32[($6_1 + 20 | 0) >> 2] = 16;
HEAP32[($6_1 + 12 | 0) >> 2] = 16;
HEAP32[($6_1 + 16 | 0) >> 2] = 8;
HEAP32[($6_1 + 52 | 0) >> 2] = -1;
HEAP32[($6_1 + 56 | 0) >> 2] = 1;
HEAP32[($6_1 + 36 | 0) >> 2] = HEAP32[($7_1 + 44 | 0) >> 2];
HEAP32[($6_1 + 44 | 0) >> 2] = $1_1;
HEAP32[($6_1 + 40 | 0) >> 2] = $1_1 << 4 | 0;
$16_1 = $4_1 - 15 | 0;
HEAP32[($6_1 + 60 | 0) >> 2] = $16_1;
$22_1 = $16_1 << 2 | 0;
HEAP32[($6_1 + 48 | 0) >> 2] = ($22_1 + HEAP32[($7_1 + 40 | 0) >> 2] | 0) - 4 | 0;
FUNCTION_TABLE[HEAP32[($14_1 + 12 | 0) >> 2] | 0]($6_1 + 12 | 0);
$1_1 = HEAP32[($7_1 + 8 | 0) >> 2];
if (($1_1 | 0) < (2 | 0)) {
break label$8
}
$26_1 = $18_1 + 512 | 0;
$4_1 = 1;
$10_1 = 4;
label$9 : while (1) {
$5_1 = $34_1;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $9_1;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
HEAP32[($6_1 + 28 | 0) >> 2] = 16;
HEAP32[($6_1 + 32 | 0) >> 2] = 1;
HEAP32[($6_1 + 24 | 0) >> 2] = $26_1;
HEAP32[($6_1 + 20 | 0) >> 2] = 16;
HEAP32[($6_1 + 12 | 0) >> 2] = 16;
HEAP32[($6_1 + 16 | 0) >> 2] = 8;
HEAP32[($6_1 + 52 | 0) >> 2] = -1;
HEAP32[($6_1 + 56 | 0) >> 2] = 1;
HEAP32[($6_1 + 44 | 0) >> 2] = $1_1;
HEAP32[($6_1 + 40 | 0) >> 2] = $1_1 << 4 | 0;
HEAP32[($6_1 + 36 | 0) >> 2] = $10_1 + HEAP32[($7_1 + 44 | 0) >> 2] | 0;
HEAP32[($6_1 + 60 | 0) >> 2] = $16_1;
HEAP32[($6_1 + 48 | 0) >> 2] = ($22_1 + (HEAP32[($7_1 + 40 | 0) >> 2] + (Math_imul($4_1, HEAP32[($7_1 + 16 | 0) >> 2]) << 2 | 0) | 0) | 0) - 4 | 0;
FUNCTION_TABLE[HEAP32[($14_1 + 12 | 0) >> 2] | 0]($6_1 + 12 | 0);
$12_1 = $38_1;
$1_1 = HEAP32[$12_1 >> 2];
$5_1 = HEAP32[($12_1 + 4 | 0) >> 2];
$8_1 = $36_1;
HEAP32[$8_1 >> 2] = $1_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $5_1;
$1_1 = $12_1 + 8 | 0;
HEAP32[($8_1 + 8 | 0) >> 2] = HEAP32[$1_1 >> 2];
HEAP32[($6_1 + 28 | 0) >> 2] = 16;
HEAP32[($6_1 + 24 | 0) >> 2] = $18_1;
$8_1 = HEAP32[($12_1 + 4 | 0) >> 2];
$5_1 = $37_1;
HEAP32[$5_1 >> 2] = HEAP32[$12_1 >> 2];
HEAP32[($5_1 + 4 | 0) >> 2] = $8_1;
HEAP32[($6_1 + 32 | 0) >> 2] = 1;
HEAP32[($5_1 + 8 | 0) >> 2] = HEAP32[$1_1 >> 2];
HEAP32[($6_1 + 12 | 0) >> 2] = 1;
FUNCTION_TABLE[HEAP32[($14_1 + 8 | 0) >> 2] | 0]($6_1 + 12 | 0);
$10_1 = $10_1 + 4 | 0;
$4_1 = $4_1 + 1 | 0;
$1_1 = HEAP32[($7_1 + 8 | 0) >> 2];
if (($4_1 | 0) < ($1_1 | 0)) {
continue label$9
}
break label$9;
};
}
$9_1 = HEAP32[($7_1 + 32 | 0) >> 2];
$13_1 = HEAP32[($7_1 + 36 | 0) >> 2];
$5_1 = HEAP32[$7_1 >> 2];
$8_1 = $5_1 >> 31 | 0;
$12_1 = $5_1;
$4_1 = 7;
$1_1 = $4_1;
if (($1_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $12_1 << $1_1 | 0;
$4_1 = 0;
} else {
$5_1 = ((1 << $1_1 | 0) - 1 | 0) & ($12_1 >>> (32 - $1_1 | 0) | 0) | 0 | ($8_1 << $1_1 | 0) | 0;
$4_1 = $12_1 << $1_1 | 0;
}
$1_1 = $9_1 + $4_1 | 0;
$9_1 = $5_1 + $13_1 | 0;
$15_1 = $1_1;
$13_1 = $1_1 >>> 0 < $4_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
break label$6;
}
$8_1 = HEAP32[($7_1 + 20 | 0) >> 2] - 1 | 0;
$9_1 = $8_1 >> 31 | 0;
$39_1 = $8_1;
$40_1 = $9_1;
$41_1 = HEAP32[($7_1 + 48 | 0) >> 2];
$16_1 = HEAP32[($7_1 + 16 | 0) >> 2];
$42_1 = HEAP32[($7_1 + 40 | 0) >> 2];
$43_1 = HEAP32[($7_1 + 44 | 0) >> 2];
$15_1 = HEAP32[($7_1 + 32 | 0) >> 2];
$13_1 = HEAP32[($7_1 + 36 | 0) >> 2];
$1_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$44_1 = Math_fround($1_1 | 0);
$23_1 = $1_1;
$24_1 = $1_1 >> 31 | 0;
$8_1 = HEAP32[$7_1 >> 2];
$9_1 = $8_1 >> 31 | 0;
$45_1 = $8_1;
$46_1 = $9_1;
$25_1 = 0;
label$10 : while (1) {
$5_1 = $15_1;
$14_1 = __wasm_i64_sdiv($5_1, $13_1, $23_1, $24_1);
$4_1 = __wasm_i64_mul($14_1, i64toi32_i32$HIGH_BITS, $23_1, $24_1);
$9_1 = __wasm_i64_mul($5_1 - $4_1 | 0, $13_1 - (i64toi32_i32$HIGH_BITS + ($4_1 >>> 0 > $5_1 >>> 0) | 0) | 0, $39_1, $40_1);
$5_1 = i64toi32_i32$HIGH_BITS;
$10_1 = __wasm_i64_sdiv($9_1, $5_1, $23_1, $24_1);
$1_1 = i64toi32_i32$HIGH_BITS;
$8_1 = ($25_1 << 2 | 0) + $41_1 | 0;
if (($16_1 | 0) <= (0 | 0)) {
$19_1 = Math_fround(0.0)
} else {
$4_1 = __wasm_i64_mul($23_1, $24_1, $10_1, $1_1);
$12_1 = $5_1 - (i64toi32_i32$HIGH_BITS + ($4_1 >>> 0 > $9_1 >>> 0) | 0) | 0;
$17_1 = Math_fround(Math_fround(+(($9_1 - $4_1 | 0) >>> 0) + +($12_1 | 0) * 4294967296.0) / $44_1);
$9_1 = (Math_imul($10_1, $16_1) << 2 | 0) + $42_1 | 0;
$22_1 = $9_1 + ($16_1 << 2 | 0) | 0;
$26_1 = ($14_1 << 2 | 0) + $43_1 | 0;
$27_1 = Math_fround(0.0);
$14_1 = 0;
$28_1 = Math_fround(0.0);
$29_1 = Math_fround(0.0);
$30_1 = Math_fround(0.0);
$31_1 = Math_fround(0.0);
$32_1 = Math_fround(0.0);
$33_1 = Math_fround(0.0);
$19_1 = Math_fround(0.0);
$18_1 = 0;
label$13 : while (1) {
$1_1 = $14_1 + $26_1 | 0;
$4_1 = $9_1 + $14_1 | 0;
$11_1 = HEAPF32[$4_1 >> 2];
$10_1 = $14_1 + $22_1 | 0;
$27_1 = Math_fround($27_1 + Math_fround(HEAPF32[$1_1 >> 2] * Math_fround($11_1 + Math_fround($17_1 * Math_fround(HEAPF32[$10_1 >> 2] - $11_1)))));
$11_1 = HEAPF32[($4_1 + 28 | 0) >> 2];
$19_1 = Math_fround($19_1 + Math_fround(HEAPF32[($1_1 + 28 | 0) >> 2] * Math_fround($11_1 + Math_fround($17_1 * Math_fround(HEAPF32[($10_1 + 28 | 0) >> 2] - $11_1)))));
$11_1 = HEAPF32[($4_1 + 24 | 0) >> 2];
$33_1 = Math_fround($33_1 + Math_fround(HEAPF32[($1_1 + 24 | 0) >> 2] * Math_fround($11_1 + Math_fround($17_1 * Math_fround(HEAPF32[($10_1 + 24 | 0) >> 2] - $11_1)))));
$11_1 = HEAPF32[($4_1 + 20 | 0) >> 2];
$32_1 = Math_fround($32_1 + Math_fround(HEAPF32[($1_1 + 20 | 0) >> 2] * Math_fround($11_1 + Math_fround($17_1 * Math_fround(HEAPF32[($10_1 + 20 | 0) >> 2] - $11_1)))));
$11_1 = HEAPF32[($4_1 + 16 | 0) >> 2];
$31_1 = Math_fround($31_1 + Math_fround(HEAPF32[($1_1 + 16 | 0) >> 2] * Math_fround($11_1 + Math_fround($17_1 * Math_fround(HEAPF32[($10_1 + 16 | 0) >> 2] - $11_1)))));
$11_1 = HEAPF32[($4_1 + 12 | 0) >> 2];
$30_1 = Math_fround($30_1 + Math_fround(HEAPF32[($1_1 + 12 | 0) >> 2] * Math_fround($11_1 + Math_fround($17_1 * Math_fround(HEAPF32[($10_1 + 12 | 0) >> 2] - $11_1)))));
$11_1 = HEAPF32[($4_1 + 8 | 0) >> 2];
$29_1 = Math_fround($29_1 + Math_fround(HEAPF32[($1_1 + 8 | 0) >> 2] * Math_fround($11_1 + Math_fround($17_1 * Math_fround(HEAPF32[($10_1 + 8 | 0) >> 2] - $11_1)))));
$11_1 = HEAPF32[($4_1 + 4 | 0) >> 2];
$28_1 = Math_fround($28_1 + Math_fround(HEAPF32[($1_1 + 4 | 0) >> 2] * Math_fround($11_1 + Math_fround($17_1 * Math_fround(HEAPF32[($10_1 + 4 | 0) >> 2] - $11_1)))));
$14_1 = $14_1 + 32 | 0;
$18_1 = $18_1 + 8 | 0;
if (($16_1 | 0) > ($18_1 | 0)) {
continue label$13
}
break label$13;
};
$19_1 = Math_fround(Math_fround(Math_fround($27_1 + $31_1) + Math_fround($28_1 + $32_1)) + Math_fround(Math_fround($29_1 + $33_1) + Math_fround($30_1 + $19_1)));
}
HEAPF32[$8_1 >> 2] = $19_1;
$8_1 = $13_1 + $46_1 | 0;
$4_1 = $45_1;
$5_1 = $15_1 + $4_1 | 0;
$15_1 = $5_1;
$13_1 = $4_1 >>> 0 > $5_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$25_1 = $25_1 + 1 | 0;
if (($25_1 | 0) != (128 | 0)) {
continue label$10
}
break label$10;
};
}
$8_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$1_1 = $8_1 >> 31 | 0;
$12_1 = $15_1;
$10_1 = __wasm_i64_sdiv($12_1, $13_1, $8_1, $1_1);
$4_1 = __wasm_i64_mul($10_1, i64toi32_i32$HIGH_BITS, $8_1, $1_1);
$9_1 = $12_1 - $4_1 | 0;
$5_1 = $13_1 - (i64toi32_i32$HIGH_BITS + ($4_1 >>> 0 > $12_1 >>> 0) | 0) | 0;
HEAP32[($7_1 + 32 | 0) >> 2] = $9_1;
HEAP32[($7_1 + 36 | 0) >> 2] = $5_1;
$1_1 = $10_1;
$4_1 = HEAP32[($7_1 + 28 | 0) >> 2] - $1_1 | 0;
HEAP32[($7_1 + 28 | 0) >> 2] = $4_1;
$10_1 = HEAP32[($7_1 + 44 | 0) >> 2];
$62($10_1, ($1_1 << 2 | 0) + $10_1 | 0, $4_1 << 2 | 0);
$10($0_1, $35_1, HEAP32[($7_1 + 48 | 0) >> 2], 128);
$20_1 = $21_1 + $20_1 | 0;
if (($3_1 | 0) > ($20_1 | 0)) {
continue label$3
}
break label$3;
};
}
global$0 = $6_1 + 80 | 0;
}

function $11($0_1) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0.0, $20_1 = 0.0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0;
$7_1 = global$0 - 32 | 0;
global$0 = $7_1;
$8_1 = HEAP32[$0_1 >> 2];
$6_1 = HEAP32[($8_1 + 612 | 0) >> 2];
$1_1 = $6_1;
$3_1 = $1_1 >> 31 | 0;
$21_1 = $1_1;
$15_1 = $3_1;
$3_1 = HEAP32[($0_1 + 264 | 0) >> 2];
$16_1 = $3_1 - $1_1 | 0;
$17_1 = HEAP32[($0_1 + 268 | 0) >> 2] - (($3_1 >>> 0 < $1_1 >>> 0) + $15_1 | 0) | 0;
label$1 : {
if (($1_1 | 0) <= (0 | 0)) {
$12_1 = HEAP32[($0_1 + 236 | 0) >> 2];
break label$1;
}
$2_1 = HEAP32[($8_1 + 624 | 0) >> 2];
$3_1 = $2_1 >> 31 | 0;
$4_1 = $2_1;
$2_1 = $3_1;
$3_1 = 0;
$22_1 = $3_1 - $4_1 | 0;
$23_1 = 0 - (($3_1 >>> 0 < $4_1 >>> 0) + $2_1 | 0) | 0;
$13_1 = $6_1;
$14_1 = 0;
$24_1 = HEAP32[($0_1 + 232 | 0) >> 2];
$9_1 = $16_1;
$10_1 = $17_1;
$12_1 = HEAP32[($0_1 + 236 | 0) >> 2];
$6_1 = $12_1;
label$3 : while (1) {
$8_1 = (__wasm_i64_srem($9_1, $10_1, $21_1, $15_1) << 4 | 0) + $24_1 | 0;
HEAPF64[$6_1 >> 3] = HEAPF64[$8_1 >> 3];
$1_1 = $10_1 + $23_1 | 0;
$4_1 = $22_1;
$2_1 = $4_1 + $9_1 | 0;
$18_1 = $2_1;
$1_1 = $2_1 >>> 0 < $4_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$2_1 = $1_1;
$3_1 = 0;
label$4 : {
if (($1_1 | 0) <= ($3_1 | 0) & 0 | 0 | ($3_1 | 0) > ($1_1 | 0) | 0) {
break label$4
}
$5_1 = HEAP32[($0_1 + 220 | 0) >> 2];
if (($5_1 | 0) <= ($2_1 | 0) & $18_1 >>> 0 >= HEAP32[($0_1 + 216 | 0) >> 2] >>> 0 | 0 | ($2_1 | 0) > ($5_1 | 0) | 0) {
break label$4
}
$3_1 = 1;
$11_1 = $11_1 + 1.0;
$5_1 = HEAP32[($0_1 + 196 | 0) >> 2];
$4_1 = HEAP32[($0_1 + 204 | 0) >> 2];
$1_1 = $4_1 >> 31 | 0;
$1_1 = __wasm_i64_srem($18_1, $2_1, $4_1, $1_1);
$1_1 = ($1_1 << 4 | 0) + $5_1 | 0;
$19_1 = $19_1 + HEAPF64[$1_1 >> 3];
if (!HEAPU8[($8_1 + 12 | 0) >> 0]) {
$3_1 = HEAPU8[($1_1 + 8 | 0) >> 0]
}
$20_1 = $20_1 + +($3_1 >>> 0);
}
$2_1 = $10_1;
$5_1 = 1;
$3_1 = $5_1 + $9_1 | 0;
$2_1 = $3_1 >>> 0 < $5_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
$9_1 = $3_1;
$10_1 = $2_1;
$6_1 = $6_1 + 8 | 0;
$1_1 = $13_1;
$5_1 = 1;
$13_1 = $1_1 - $5_1 | 0;
$14_1 = $14_1 - ($1_1 >>> 0 < $5_1 >>> 0) | 0;
if ($13_1 | $14_1 | 0) {
continue label$3
}
break label$3;
};
}
HEAP32[($7_1 + 24 | 0) >> 2] = $12_1;
$6_1 = $11_1 != 0.0;
HEAPF64[($7_1 + 16 | 0) >> 3] = $6_1 ? $20_1 / $11_1 : 1.0;
HEAPF64[($7_1 + 8 | 0) >> 3] = $6_1 ? $19_1 / $11_1 : 0.0;
$4_1 = $17_1 + HEAP32[($0_1 + 260 | 0) >> 2] | 0;
$5_1 = $16_1;
$3_1 = $5_1 + HEAP32[($0_1 + 256 | 0) >> 2] | 0;
$4_1 = $3_1 >>> 0 < $5_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$2_1 = $7_1;
HEAP32[$2_1 >> 2] = $3_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $4_1;
FUNCTION_TABLE[HEAP32[($0_1 + 4 | 0) >> 2] | 0](HEAP32[($0_1 + 8 | 0) >> 2], $2_1);
global$0 = $2_1 + 32 | 0;
}

function $12($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0.0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0.0, $12_1 = 0.0, $13_1 = 0, $14_1 = 0.0, $15_1 = 0, $16_1 = 0, $17_1 = 0.0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0.0, $22_1 = 0, $23_1 = 0.0, $24_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
$13_1 = global$0 + -64 | 0;
global$0 = $13_1;
label$1 : {
if ((HEAPU8[($1_1 + 64 | 0) >> 0] | 0) != (1 | 0)) {
break label$1
}
$4_1 = HEAPF64[(HEAP32[($0_1 + 264 | 0) >> 2] + (HEAP32[$1_1 >> 2] << 3 | 0) | 0) >> 3];
$18_1 = $1_1 + 16 | 0;
label$2 : {
label$3 : {
if (!HEAP32[($0_1 + 60 | 0) >> 2]) {
$10_1 = HEAPF64[$18_1 >> 3];
$5_1 = $4_1 <= $10_1;
if (!$5_1) {
break label$1
}
$6_1 = HEAP32[($0_1 + 392 | 0) >> 2];
$7_1 = $6_1 >> 31 | 0;
$16_1 = $6_1;
$3_1 = HEAP32[($1_1 + 32 | 0) >> 2];
$6_1 = HEAP32[($1_1 + 24 | 0) >> 2];
$2_1 = $6_1;
$19_1 = $3_1 - $2_1 | 0;
$20_1 = HEAP32[($1_1 + 28 | 0) >> 2];
$3_1 = HEAP32[($1_1 + 36 | 0) >> 2] - ($20_1 + ($3_1 >>> 0 < $2_1 >>> 0) | 0) | 0;
$2_1 = $7_1;
if (($3_1 | 0) <= ($2_1 | 0) & $16_1 >>> 0 > $19_1 >>> 0 | 0 | ($3_1 | 0) < ($2_1 | 0) | 0) {
break label$1
}
$16_1 = HEAP32[($1_1 + 80 | 0) >> 2];
$22_1 = HEAP32[($1_1 + 84 | 0) >> 2];
if (!$5_1) {
break label$2
}
$2_1 = HEAP32[($0_1 + 392 | 0) >> 2];
$7_1 = $2_1 >> 31 | 0;
$19_1 = $2_1;
$2_1 = HEAP32[($1_1 + 32 | 0) >> 2];
$3_1 = $6_1;
$5_1 = $19_1 >>> 0 > ($2_1 - $3_1 | 0) >>> 0;
$2_1 = HEAP32[($1_1 + 36 | 0) >> 2] - (($3_1 >>> 0 > $2_1 >>> 0) + $20_1 | 0) | 0;
$3_1 = $7_1;
if ($5_1 & ($2_1 | 0) <= ($3_1 | 0) | 0 | ($3_1 | 0) > ($2_1 | 0) | 0) {
break label$2
}
$11_1 = (+($6_1 >>> 0) + +($20_1 | 0) * 4294967296.0 - HEAPF64[($1_1 + 112 | 0) >> 3]) * HEAPF64[($0_1 + 632 | 0) >> 3];
break label$3;
}
$11_1 = $4_1;
$10_1 = HEAPF64[($1_1 + 16 | 0) >> 3];
$12_1 = +(HEAP32[($1_1 + 24 | 0) >> 2] >>> 0) + +(HEAP32[($1_1 + 28 | 0) >> 2] | 0) * 4294967296.0;
if (HEAPF64[($0_1 + 432 | 0) >> 3] >= ($12_1 - HEAPF64[($1_1 + 112 | 0) >> 3]) * HEAPF64[($0_1 + 632 | 0) >> 3]) {
$11_1 = $58($4_1, HEAPF64[($0_1 + 440 | 0) >> 3])
}
if (!($10_1 >= $11_1)) {
break label$1
}
$16_1 = HEAP32[($1_1 + 80 | 0) >> 2];
$22_1 = HEAP32[($1_1 + 84 | 0) >> 2];
$11_1 = ($12_1 - HEAPF64[($1_1 + 112 | 0) >> 3]) * HEAPF64[($0_1 + 632 | 0) >> 3];
if ($11_1 <= HEAPF64[($0_1 + 432 | 0) >> 3]) {
$4_1 = $58($4_1, HEAPF64[($0_1 + 440 | 0) >> 3])
}
if (!($4_1 <= $10_1)) {
break label$2
}
}
$9_1 = HEAPF64[($0_1 + 448 | 0) >> 3] <= $11_1;
$15_1 = 0;
}
$6_1 = $15_1 + $22_1 | 0;
$2_1 = $16_1;
$7_1 = $2_1 + $9_1 | 0;
$6_1 = $7_1 >>> 0 < $2_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
HEAP32[($1_1 + 80 | 0) >> 2] = $7_1;
HEAP32[($1_1 + 84 | 0) >> 2] = $6_1;
$2_1 = 1;
$3_1 = $2_1 + HEAP32[($1_1 + 72 | 0) >> 2] | 0;
$7_1 = HEAP32[($1_1 + 76 | 0) >> 2];
$7_1 = $3_1 >>> 0 < $2_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
HEAP32[($1_1 + 72 | 0) >> 2] = $3_1;
HEAP32[($1_1 + 76 | 0) >> 2] = $7_1;
HEAPF64[($1_1 + 112 | 0) >> 3] = +(HEAP32[($1_1 + 32 | 0) >> 2] >>> 0) + +(HEAP32[($1_1 + 36 | 0) >> 2] | 0) * 4294967296.0;
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $59(HEAPF64[($1_1 + 120 | 0) >> 3], $10_1)), HEAPF64[(wasm2js_i32$0 + 120 | 0) >> 3] = wasm2js_f64$0;
$2_1 = HEAP32[($1_1 + 4 | 0) >> 2];
label$9 : {
if (($2_1 | 0) == (HEAP32[($1_1 + 8 | 0) >> 2] | 0)) {
label$11 : {
label$12 : {
label$13 : {
if (($2_1 | 0) >= (2 | 0)) {
$5_1 = $2_1 - 1 | 0;
$9_1 = $5_1 & 3 | 0;
$3_1 = HEAP32[($1_1 + 12 | 0) >> 2];
if (($2_1 - 2 | 0) >>> 0 >= 3 >>> 0) {
break label$13
}
$5_1 = 1;
break label$12;
}
if (!$2_1) {
break label$9
}
$3_1 = HEAP32[($1_1 + 12 | 0) >> 2];
break label$11;
}
$6_1 = $3_1 + 96 | 0;
$7_1 = $5_1 & -4 | 0;
$5_1 = 1;
label$15 : while (1) {
$15_1 = $5_1 + 3 | 0;
$8_1 = HEAPF64[($6_1 - 72 | 0) >> 3] < HEAPF64[(Math_imul($8_1, 24) + $3_1 | 0) >> 3] ? $5_1 : $8_1;
$8_1 = HEAPF64[($6_1 - 48 | 0) >> 3] < HEAPF64[(Math_imul($8_1, 24) + $3_1 | 0) >> 3] ? $5_1 + 1 | 0 : $8_1;
$8_1 = HEAPF64[($6_1 - 24 | 0) >> 3] < HEAPF64[(Math_imul($8_1, 24) + $3_1 | 0) >> 3] ? $5_1 + 2 | 0 : $8_1;
$8_1 = HEAPF64[$6_1 >> 3] < HEAPF64[(Math_imul($8_1, 24) + $3_1 | 0) >> 3] ? $15_1 : $8_1;
$5_1 = $5_1 + 4 | 0;
$6_1 = $6_1 + 96 | 0;
if (($7_1 | 0) != ($15_1 | 0)) {
continue label$15
}
break label$15;
};
}
if (!$9_1) {
break label$11
}
$6_1 = Math_imul($5_1, 24) + $3_1 | 0;
label$16 : while (1) {
$8_1 = HEAPF64[$6_1 >> 3] < HEAPF64[(Math_imul($8_1, 24) + $3_1 | 0) >> 3] ? $5_1 : $8_1;
$6_1 = $6_1 + 24 | 0;
$5_1 = $5_1 + 1 | 0;
$9_1 = $9_1 - 1 | 0;
if ($9_1) {
continue label$16
}
break label$16;
};
}
$5_1 = Math_imul($8_1, 24) + $3_1 | 0;
if (HEAPF64[$5_1 >> 3] > $10_1) {
break label$9
}
$6_1 = $2_1 - 1 | 0;
HEAP32[($1_1 + 4 | 0) >> 2] = $6_1;
$62($5_1, $5_1 + 24 | 0, Math_imul($6_1 - $8_1 | 0, 24));
$2_1 = HEAP32[($1_1 + 4 | 0) >> 2];
}
HEAP32[($1_1 + 4 | 0) >> 2] = $2_1 + 1 | 0;
$3_1 = $18_1;
$9_1 = HEAP32[$3_1 >> 2];
$7_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$5_1 = HEAP32[($1_1 + 12 | 0) >> 2] + Math_imul($2_1, 24) | 0;
$2_1 = $5_1;
HEAP32[$2_1 >> 2] = $9_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $7_1;
$3_1 = $3_1 + 16 | 0;
$9_1 = HEAP32[$3_1 >> 2];
$2_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$7_1 = $5_1 + 16 | 0;
HEAP32[$7_1 >> 2] = $9_1;
HEAP32[($7_1 + 4 | 0) >> 2] = $2_1;
$3_1 = $18_1 + 8 | 0;
$9_1 = HEAP32[$3_1 >> 2];
$7_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$2_1 = $5_1 + 8 | 0;
HEAP32[$2_1 >> 2] = $9_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $7_1;
}
$5_1 = HEAP32[($1_1 + 128 | 0) >> 2];
if (!$5_1) {
break label$1
}
$9_1 = HEAPU8[($1_1 + 32 | 0) >> 0] | (HEAPU8[($1_1 + 33 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 34 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 35 | 0) >> 0] << 24 | 0) | 0) | 0;
$15_1 = HEAPU8[($1_1 + 36 | 0) >> 0] | (HEAPU8[($1_1 + 37 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 38 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 39 | 0) >> 0] << 24 | 0) | 0) | 0;
$11_1 = +(HEAP32[($0_1 + 96 | 0) >> 2] | 0);
$12_1 = +(HEAP32[($0_1 + 100 | 0) >> 2] | 0) * .5;
$17_1 = +(HEAP32[($0_1 + 84 | 0) >> 2] | 0);
$10_1 = ((+((HEAPU8[($1_1 + 24 | 0) >> 0] | (HEAPU8[($1_1 + 25 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 26 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 27 | 0) >> 0] << 24 | 0) | 0) | 0) >>> 0) + +(HEAPU8[($1_1 + 28 | 0) >> 0] | (HEAPU8[($1_1 + 29 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 30 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 31 | 0) >> 0] << 24 | 0) | 0) | 0 | 0) * 4294967296.0 + -.5) * $11_1 + $12_1) / $17_1;
$4_1 = $10_1 * 1.0e3;
$14_1 = Math_floor($4_1);
label$17 : {
if ($4_1 - $14_1 != .5) {
$4_1 = __wasm_nearest_f64($4_1);
break label$17;
}
$23_1 = Math_ceil($4_1);
$21_1 = $14_1;
$24_1 = __wasm_nearest_f64($4_1);
$14_1 = $10_1 * 134217729.0;
$14_1 = $14_1 - ($14_1 - $10_1);
$4_1 = ($10_1 - $14_1) * 1.0e3 + ($14_1 * 1.0e3 - $4_1);
$4_1 = $4_1 > 0.0 ? $23_1 : $4_1 < 0.0 ? $21_1 : $24_1;
}
$2_1 = HEAPU8[($1_1 + 20 | 0) >> 0] | (HEAPU8[($1_1 + 21 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 22 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 23 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[($1_1 + 16 | 0) >> 0] | (HEAPU8[($1_1 + 17 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 18 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 19 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $2_1 | 0);
$14_1 = +wasm2js_scratch_load_f64();
$8_1 = HEAP32[$1_1 >> 2];
$6_1 = HEAP32[($1_1 + 132 | 0) >> 2];
(wasm2js_i32$0 = $13_1, wasm2js_f64$0 = $59($4_1 / 1.0e3, 0.0)), HEAPF64[(wasm2js_i32$0 + 32 | 0) >> 3] = wasm2js_f64$0;
$3_1 = $13_1 + 40 | 0;
$10_1 = ((+($9_1 >>> 0) + +($15_1 | 0) * 4294967296.0 + -.5) * $11_1 + $12_1) / $17_1;
$4_1 = $10_1 * 1.0e3;
$11_1 = Math_floor($4_1);
label$19 : {
if ($4_1 - $11_1 != .5) {
$4_1 = __wasm_nearest_f64($4_1);
break label$19;
}
$21_1 = Math_ceil($4_1);
$17_1 = __wasm_nearest_f64($4_1);
$12_1 = $10_1 * 134217729.0;
$12_1 = $12_1 - ($12_1 - $10_1);
$4_1 = ($10_1 - $12_1) * 1.0e3 + ($12_1 * 1.0e3 - $4_1);
$4_1 = $4_1 > 0.0 ? $21_1 : $4_1 < 0.0 ? $11_1 : $17_1;
}
HEAPF64[$3_1 >> 3] = $4_1 / 1.0e3;
$0_1 = $13_1 + 48 | 0;
HEAPF64[$0_1 >> 3] = $14_1;
$9_1 = $13_1 + 56 | 0;
HEAP32[$9_1 >> 2] = $8_1;
$7_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$2_1 = $13_1 + 8 | 0;
HEAP32[$2_1 >> 2] = HEAP32[$3_1 >> 2];
HEAP32[($2_1 + 4 | 0) >> 2] = $7_1;
$2_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$7_1 = $13_1 + 16 | 0;
HEAP32[$7_1 >> 2] = HEAP32[$0_1 >> 2];
HEAP32[($7_1 + 4 | 0) >> 2] = $2_1;
$3_1 = $9_1;
$0_1 = HEAP32[$3_1 >> 2];
$7_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$2_1 = $13_1 + 24 | 0;
HEAP32[$2_1 >> 2] = $0_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $7_1;
$3_1 = $13_1;
$0_1 = HEAP32[($3_1 + 32 | 0) >> 2];
$2_1 = HEAP32[($3_1 + 36 | 0) >> 2];
HEAP32[$3_1 >> 2] = $0_1;
HEAP32[($3_1 + 4 | 0) >> 2] = $2_1;
FUNCTION_TABLE[$5_1 | 0]($6_1, $3_1);
}
HEAP8[($1_1 + 64 | 0) >> 0] = 0;
global$0 = $13_1 - -64 | 0;
}

function $13($0_1, $1_1, $2_1) {
$0_1 = $0_1 | 0;
$1_1 = $1_1 | 0;
$2_1 = $2_1 | 0;
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0.0, $7_1 = 0, $8_1 = 0.0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0.0, $21_1 = 0.0, $22_1 = 0.0, $23_1 = 0.0, $24_1 = 0.0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0.0, $30_1 = 0.0, $31_1 = 0.0;
$15_1 = global$0 - 16 | 0;
global$0 = $15_1;
label$1 : {
if (($2_1 | 0) <= (0 | 0)) {
break label$1
}
$16_1 = HEAP32[$0_1 >> 2];
label$2 : while (1) {
$3_1 = $2_1 - $17_1 | 0;
$11_1 = HEAP32[($0_1 + 248 | 0) >> 2];
$12_1 = HEAP32[($16_1 + 96 | 0) >> 2] - $11_1 | 0;
$12_1 = ($3_1 | 0) < ($12_1 | 0) ? $3_1 : $12_1;
$3_1 = HEAP32[($0_1 + 224 | 0) >> 2] + ($11_1 << 2 | 0) | 0;
label$3 : {
if ($1_1) {
$61($3_1, ($17_1 << 2 | 0) + $1_1 | 0, $12_1 << 2 | 0);
break label$3;
}
$63($3_1, 0, $12_1 << 2 | 0);
}
$3_1 = $12_1 + HEAP32[($0_1 + 248 | 0) >> 2] | 0;
HEAP32[($0_1 + 248 | 0) >> 2] = $3_1;
if ((HEAP32[($16_1 + 96 | 0) >> 2] | 0) > ($3_1 | 0)) {
break label$1
}
$4_1 = HEAP32[($0_1 + 268 | 0) >> 2];
$18_1 = $4_1;
$14_1 = HEAP32[($0_1 + 264 | 0) >> 2];
$3_1 = 1;
$10_1 = $14_1 + $3_1 | 0;
$5_1 = $3_1 >>> 0 > $10_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
HEAP32[($0_1 + 264 | 0) >> 2] = $10_1;
HEAP32[($0_1 + 268 | 0) >> 2] = $5_1;
$25_1 = HEAP32[($0_1 + 228 | 0) >> 2];
$26_1 = HEAP32[($0_1 + 232 | 0) >> 2];
$3_1 = HEAP32[$0_1 >> 2];
$5_1 = HEAP32[($3_1 + 612 | 0) >> 2];
$7_1 = $5_1 >> 31 | 0;
$27_1 = $5_1;
$28_1 = $7_1;
$19_1 = HEAP32[($0_1 + 224 | 0) >> 2];
$11_1 = HEAP32[($3_1 + 96 | 0) >> 2];
$47($15_1, $19_1, $11_1);
$22_1 = HEAPF64[($3_1 + 152 | 0) >> 3];
$6_1 = 0.0;
$29_1 = HEAPF64[($15_1 + 8 | 0) >> 3];
label$5 : {
if (!HEAP32[($3_1 + 344 | 0) >> 2]) {
break label$5
}
$4_1 = HEAP32[($3_1 + 348 | 0) >> 2];
if (($4_1 | 0) >= ($11_1 | 0)) {
break label$5
}
$6_1 = $48($19_1, $11_1, $4_1) / +($11_1 - $4_1 | 0 | 0) + HEAPF64[($3_1 + 376 | 0) >> 3];
wasm2js_scratch_store_f64(+$6_1);
$7_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$10_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
label$6 : {
label$7 : {
label$8 : {
label$9 : {
label$10 : {
$5_1 = 0;
if (($7_1 | 0) >= ($5_1 | 0) | ($5_1 | 0) < ($7_1 | 0) | 0) {
$4_1 = $7_1;
$3_1 = $10_1;
$5_1 = 32;
$9_1 = $5_1 & 31 | 0;
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$3_1 = $4_1 >>> $9_1 | 0
} else {
$3_1 = (((1 << $9_1 | 0) - 1 | 0) & $4_1 | 0) << (32 - $9_1 | 0) | 0 | ($3_1 >>> $9_1 | 0) | 0
}
if ($3_1 >>> 0 > 1048575 >>> 0) {
break label$10
}
}
$8_1 = -1.0 / ($6_1 * $6_1);
if (!($7_1 & 2147483647 | 0 | $10_1 | 0)) {
break label$6
}
$4_1 = 0;
$3_1 = $7_1;
if (($4_1 | 0) <= ($3_1 | 0) | ($3_1 | 0) > ($4_1 | 0) | 0) {
break label$9
}
$8_1 = ($6_1 - $6_1) / 0.0;
break label$6;
}
if ($3_1 >>> 0 > 2146435071 >>> 0) {
break label$7
}
$4_1 = 1072693248;
$5_1 = -1023;
if (($3_1 | 0) != (1072693248 | 0)) {
$4_1 = $3_1;
break label$8;
}
if ($10_1) {
break label$8
}
$8_1 = 0.0;
break label$6;
}
wasm2js_scratch_store_f64(+($6_1 * 18014398509481984.0));
$7_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$10_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$5_1 = $10_1;
$4_1 = 32;
$9_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $7_1 >>> $9_1 | 0
} else {
$4_1 = (((1 << $9_1 | 0) - 1 | 0) & $7_1 | 0) << (32 - $9_1 | 0) | 0 | ($5_1 >>> $9_1 | 0) | 0
}
$5_1 = -1077;
}
$3_1 = $4_1 + 614242 | 0;
$23_1 = +(($3_1 >>> 20 | 0) + $5_1 | 0 | 0);
$8_1 = $23_1 * .30102999566361177;
$5_1 = 0;
$5_1 = 0;
$3_1 = ($3_1 & 1048575 | 0) + 1072079006 | 0;
$4_1 = 32;
$9_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $3_1 << $9_1 | 0;
$4_1 = 0;
} else {
$7_1 = ((1 << $9_1 | 0) - 1 | 0) & ($3_1 >>> (32 - $9_1 | 0) | 0) | 0 | ($5_1 << $9_1 | 0) | 0;
$4_1 = $3_1 << $9_1 | 0;
}
wasm2js_scratch_store_i32(0 | 0, $4_1 | $10_1 | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $7_1 | $5_1 | 0 | 0);
$6_1 = +wasm2js_scratch_load_f64() + -1.0;
$20_1 = $6_1 * ($6_1 * .5);
wasm2js_scratch_store_f64(+($6_1 - $20_1));
$3_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, (wasm2js_scratch_load_i32(0 | 0) | 0) & 0 | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $3_1 | 0);
$21_1 = +wasm2js_scratch_load_f64();
$13_1 = $21_1 * .4342944818781689;
$24_1 = $8_1 + $13_1;
$30_1 = $13_1 + ($8_1 - $24_1);
$8_1 = $6_1 / ($6_1 + 2.0);
$31_1 = $8_1;
$13_1 = $8_1 * $8_1;
$8_1 = $13_1 * $13_1;
$6_1 = $31_1 * ($20_1 + ($8_1 * ($8_1 * ($8_1 * .15313837699209373 + .22222198432149784) + .3999999999940942) + $13_1 * ($8_1 * ($8_1 * ($8_1 * .14798198605116586 + .1818357216161805) + .2857142874366239) + .6666666666666735))) + ($6_1 - $21_1 - $20_1);
$6_1 = $24_1 + ($30_1 + ($6_1 * .4342944818781689 + ($23_1 * 3.694239077158931e-13 + ($6_1 + $21_1) * 2.5082946711645275e-11)));
}
$8_1 = $6_1;
}
$6_1 = $8_1 * 10.0;
}
$7_1 = __wasm_i64_srem($14_1, $18_1, $27_1, $28_1);
$4_1 = $7_1;
$3_1 = ($4_1 << 4 | 0) + $26_1 | 0;
HEAP8[($3_1 + 12 | 0) >> 0] = $22_1 * $22_1 > $29_1;
HEAP32[($3_1 + 8 | 0) >> 2] = 1065353216;
HEAPF64[$3_1 >> 3] = $6_1;
$61((Math_imul($4_1, $11_1) << 2 | 0) + $25_1 | 0, $19_1, $11_1 << 2 | 0);
HEAP32[($0_1 + 248 | 0) >> 2] = 0;
$5_1 = HEAP32[($16_1 + 612 | 0) >> 2];
$7_1 = $5_1 >> 31 | 0;
$3_1 = HEAP32[($0_1 + 264 | 0) >> 2];
$4_1 = $5_1;
$5_1 = $3_1 - $4_1 | 0;
$14_1 = HEAP32[($0_1 + 272 | 0) >> 2];
$3_1 = HEAP32[($0_1 + 268 | 0) >> 2] - (($3_1 >>> 0 < $4_1 >>> 0) + $7_1 | 0) | 0;
$18_1 = HEAP32[($0_1 + 276 | 0) >> 2];
$10_1 = $18_1;
if ($14_1 >>> 0 <= $5_1 >>> 0 & ($3_1 | 0) >= ($10_1 | 0) | 0 | ($3_1 | 0) > ($10_1 | 0) | 0) {
$7_1 = HEAP32[($16_1 + 620 | 0) >> 2];
$10_1 = $7_1 >> 31 | 0;
$3_1 = $7_1;
$5_1 = $3_1 + $14_1 | 0;
$9_1 = $10_1 + $18_1 | 0;
HEAP32[($0_1 + 272 | 0) >> 2] = $5_1;
HEAP32[($0_1 + 276 | 0) >> 2] = $3_1 >>> 0 > $5_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
$11($0_1);
}
$17_1 = $12_1 + $17_1 | 0;
if (($2_1 | 0) > ($17_1 | 0)) {
continue label$2
}
break label$2;
};
}
global$0 = $15_1 + 16 | 0;
}

function $14($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0;
HEAP32[($0_1 + 140 | 0) >> 2] = $1_1;
HEAP32[($0_1 + 136 | 0) >> 2] = 0;
$10_1 = HEAP32[$0_1 >> 2];
$3_1 = HEAP32[($10_1 + 84 | 0) >> 2];
HEAP32[($0_1 + 144 | 0) >> 2] = $3_1;
label$1 : {
if (($1_1 | 0) == ($3_1 | 0)) {
$7_1 = HEAP32[($10_1 + 612 | 0) >> 2];
break label$1;
}
$7_1 = $3_1 << 1 | 0;
if (($7_1 | 0) == ($1_1 | 0)) {
$4_1 = $3_1
} else {
HEAP32[($0_1 + 136 | 0) >> 2] = 1;
$50($0_1 + 24 | 0, $1_1, $7_1, 8, $2_1);
$3_1 = HEAP32[($10_1 + 84 | 0) >> 2];
$6_1 = HEAP32[($0_1 + 136 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 140 | 0) >> 2];
$4_1 = HEAP32[($0_1 + 144 | 0) >> 2];
}
HEAP32[($0_1 + 136 | 0) >> 2] = $6_1 + 1 | 0;
$5_1 = $0_1 + 24 | 0;
$6_1 = $5_1 + Math_imul($6_1, 56) | 0;
$9_1 = Math_ceil(+(HEAP32[($10_1 + 108 | 0) >> 2] | 0) / $58(+($1_1 | 0) / +($4_1 | 0), 1.0));
label$5 : {
if (Math_abs($9_1) < 2147483648.0) {
$1_1 = ~~$9_1;
break label$5;
}
$1_1 = -2147483648;
}
$50($6_1, $7_1, $3_1, $1_1, $2_1);
$10_1 = HEAP32[$0_1 >> 2];
$7_1 = HEAP32[($10_1 + 612 | 0) >> 2];
$3_1 = HEAP32[($0_1 + 136 | 0) >> 2];
if (($3_1 | 0) <= (0 | 0)) {
$9_1 = 0.0;
break label$1;
}
$4_1 = $3_1 & 1 | 0;
label$8 : {
if (($3_1 | 0) == (1 | 0)) {
$9_1 = 0.0;
$3_1 = 0;
break label$8;
}
$1_1 = $0_1 + 80 | 0;
$6_1 = $3_1 & 2147483646 | 0;
$9_1 = 0.0;
$3_1 = 0;
label$10 : while (1) {
$9_1 = $9_1 + +(HEAP32[($1_1 - 32 | 0) >> 2] | 0) / +(HEAP32[($1_1 - 56 | 0) >> 2] | 0) + +(HEAP32[($1_1 + 24 | 0) >> 2] | 0) / +(HEAP32[$1_1 >> 2] | 0);
$1_1 = $1_1 + 112 | 0;
$3_1 = $3_1 + 2 | 0;
if (($3_1 | 0) != ($6_1 | 0)) {
continue label$10
}
break label$10;
};
}
if (!$4_1) {
break label$1
}
$1_1 = Math_imul($3_1, 56) + $5_1 | 0;
$9_1 = $9_1 + +(HEAP32[($1_1 + 24 | 0) >> 2] | 0) / +(HEAP32[$1_1 >> 2] | 0);
}
$9_1 = Math_ceil($9_1 / HEAPF64[($10_1 + 632 | 0) >> 3]);
label$11 : {
if (Math_abs($9_1) < 2147483648.0) {
$1_1 = ~~$9_1;
break label$11;
}
$1_1 = -2147483648;
}
$3_1 = ($1_1 + $7_1 | 0) + 3 | 0;
HEAP32[($0_1 + 204 | 0) >> 2] = $3_1;
$1_1 = HEAP32[$2_1 >> 2];
$7_1 = $2_1;
$14_1 = HEAP32[($7_1 + 8 | 0) >> 2];
$8_1 = HEAP32[($7_1 + 12 | 0) >> 2];
$5_1 = $3_1 >> 31 | 0;
$7_1 = $3_1;
$6_1 = 4;
$3_1 = $6_1;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $7_1 << $3_1 | 0;
$11_1 = 0;
} else {
$4_1 = ((1 << $3_1 | 0) - 1 | 0) & ($7_1 >>> (32 - $3_1 | 0) | 0) | 0 | ($5_1 << $3_1 | 0) | 0;
$11_1 = $7_1 << $3_1 | 0;
}
$5_1 = $11_1;
$13_1 = $4_1;
$7_1 = 0;
$3_1 = ($4_1 | 0) == ($7_1 | 0) & $5_1 >>> 0 > 255 >>> 0 | 0 | $4_1 >>> 0 > $7_1 >>> 0 | 0;
$4_1 = $3_1 ? 63 : 7;
$5_1 = $4_1 + $14_1 | 0;
$8_1 = $5_1 >>> 0 < $4_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$12_1 = ($3_1 ? -64 : -8) & $5_1 | 0;
HEAP32[($0_1 + 196 | 0) >> 2] = $1_1 ? $12_1 + $1_1 | 0 : 0;
$15_1 = $2_1;
$5_1 = $8_1 + $13_1 | 0;
$3_1 = $12_1;
$8_1 = $3_1 + $11_1 | 0;
$16_1 = $8_1;
$14_1 = $3_1 >>> 0 > $8_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$5_1 = HEAP32[($0_1 + 140 | 0) >> 2];
$6_1 = $5_1 >> 31 | 0;
$12_1 = $5_1;
$7_1 = $6_1;
$4_1 = $10_1;
$6_1 = HEAP32[($4_1 + 96 | 0) >> 2];
$5_1 = $6_1 >> 31 | 0;
$10_1 = $6_1;
$8_1 = $5_1;
$5_1 = HEAP32[($4_1 + 84 | 0) >> 2];
$6_1 = $5_1 >> 31 | 0;
$11_1 = __wasm_i64_sdiv($10_1, $8_1, $5_1, $6_1);
$13_1 = i64toi32_i32$HIGH_BITS;
$3_1 = __wasm_i64_mul($11_1, $13_1, $5_1, $6_1);
$4_1 = $10_1;
$6_1 = __wasm_i64_sdiv(__wasm_i64_mul($12_1, $7_1, $4_1 - $3_1 | 0, $8_1 - (i64toi32_i32$HIGH_BITS + ($3_1 >>> 0 > $4_1 >>> 0) | 0) | 0), i64toi32_i32$HIGH_BITS, $5_1, $6_1);
$8_1 = i64toi32_i32$HIGH_BITS;
$3_1 = __wasm_i64_mul($11_1, $13_1, $12_1, $7_1);
$7_1 = $8_1 + i64toi32_i32$HIGH_BITS | 0;
$5_1 = $3_1 + $6_1 | 0;
$7_1 = $3_1 >>> 0 > $5_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$8_1 = $5_1;
$3_1 = 2;
$4_1 = $3_1;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$6_1 = $8_1 << $4_1 | 0;
$2_1 = 0;
} else {
$6_1 = ((1 << $4_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($7_1 << $4_1 | 0) | 0;
$2_1 = $8_1 << $4_1 | 0;
}
$3_1 = 4;
$4_1 = $2_1 + $3_1 | 0;
$5_1 = $6_1;
$8_1 = $4_1;
$5_1 = $3_1 >>> 0 > $4_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$2_1 = $5_1;
$7_1 = 0;
$3_1 = ($5_1 | 0) == ($7_1 | 0) & $4_1 >>> 0 > 255 >>> 0 | 0 | $5_1 >>> 0 > $7_1 >>> 0 | 0;
$5_1 = $3_1 ? 56 : 0;
$4_1 = $14_1;
$6_1 = $5_1 + $16_1 | 0;
$4_1 = $6_1 >>> 0 < $5_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$7_1 = $6_1;
$6_1 = $2_1 + $4_1 | 0;
$11_1 = ($3_1 ? -64 : -8) & $7_1 | 0;
$4_1 = $11_1 + $8_1 | 0;
$6_1 = $4_1 >>> 0 < $8_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$3_1 = $15_1;
HEAP32[($3_1 + 8 | 0) >> 2] = $4_1;
HEAP32[($3_1 + 12 | 0) >> 2] = $6_1;
HEAP32[($0_1 + 184 | 0) >> 2] = $1_1 ? $1_1 + $11_1 | 0 : 0;
}

function $15($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0.0, $4_1 = 0, $5_1 = 0.0;
$2_1 = global$0 - 16 | 0;
global$0 = $2_1;
label$1 : {
if (($1_1 | 0) == (HEAP32[($0_1 + 1388 | 0) >> 2] | 0)) {
break label$1
}
HEAP32[($2_1 + 8 | 0) >> 2] = 0;
HEAP32[($2_1 + 12 | 0) >> 2] = 0;
HEAP32[$2_1 >> 2] = HEAP32[($0_1 + 1528 | 0) >> 2];
$14($0_1 + 1248 | 0, $1_1, $2_1);
$1_1 = HEAP32[($0_1 + 1384 | 0) >> 2];
if (($1_1 | 0) == (2 | 0)) {
$16($0_1 + 1272 | 0, 1.0, 1.0, 8, HEAPF64[($0_1 + 120 | 0) >> 3]);
$1_1 = HEAP32[($0_1 + 1384 | 0) >> 2];
}
if (!$1_1) {
break label$1
}
$3_1 = HEAPF64[($0_1 + 120 | 0) >> 3];
$4_1 = HEAP32[($0_1 + 108 | 0) >> 2];
$5_1 = HEAPF64[($0_1 + 112 | 0) >> 3];
$16(($0_1 + Math_imul($1_1, 56) | 0) + 1216 | 0, $58(+(HEAP32[($0_1 + 1388 | 0) >> 2] | 0) / +(HEAP32[($0_1 + 1392 | 0) >> 2] | 0), 1.0), $5_1, $4_1, $3_1);
}
global$0 = $2_1 + 16 | 0;
}

function $16($0_1, $1_1, $2_1, $3_1, $4_1) {
var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0.0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0.0, $19_1 = 0.0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0.0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0.0, $33_1 = 0.0, $34_1 = 0, $35_1 = 0.0, $36_1 = 0, $37_1 = 0, $38_1 = 0.0, $39_1 = 0, $40_1 = 0, $41_1 = 0, $42_1 = 0.0, $43_1 = 0.0, $44_1 = 0, $45_1 = 0.0, $46_1 = 0, $47_1 = 0.0, $48_1 = 0, $49_1 = 0.0, $50_1 = 0, $51_1 = 0, $52_1 = 0, $53_1 = 0, $54_1 = 0, $55_1 = 0, $56_1 = 0, $57_1 = 0, $58_1 = 0;
$19_1 = $4_1 * $4_1;
$32_1 = +(HEAP32[$0_1 >> 2] | 0);
$33_1 = +(HEAP32[($0_1 + 4 | 0) >> 2] | 0);
$18_1 = 1.0;
$10_1 = 2;
$6_1 = 8;
$11_1 = 1.0;
label$1 : while (1) {
$18_1 = $18_1 * ($19_1 / +(Math_imul($6_1 - 4 | 0, $10_1 - 1 | 0) >>> 0));
$38_1 = $11_1 + $18_1;
if (($10_1 | 0) != (32 | 0)) {
$18_1 = $18_1 * ($19_1 / +(Math_imul($6_1, $10_1) >>> 0));
$11_1 = $38_1 + $18_1;
$10_1 = $10_1 + 2 | 0;
$6_1 = $6_1 + 8 | 0;
continue label$1;
}
break label$1;
};
$34_1 = HEAP32[($0_1 + 20 | 0) >> 2];
if (($34_1 | 0) > (0 | 0)) {
$1_1 = $33_1 * $1_1 / $32_1;
$32_1 = $1_1 * $2_1;
$42_1 = $2_1 * 3.141592653589793;
$43_1 = +(($34_1 - 1 | 0) >>> 0);
$33_1 = +($3_1 | 0);
$30_1 = HEAP32[($0_1 + 16 | 0) >> 2];
$44_1 = ($30_1 | 0) <= (0 | 0);
label$4 : while (1) {
if (!$44_1) {
$45_1 = $35_1 / $43_1;
$46_1 = HEAP32[($0_1 + 40 | 0) >> 2] + (Math_imul($30_1, $36_1) << 2 | 0) | 0;
$39_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$47_1 = +($39_1 | 0);
$3_1 = 0;
label$6 : while (1) {
$48_1 = ($3_1 << 2 | 0) + $46_1 | 0;
if ($39_1) {
$2_1 = +(($30_1 - $3_1 | 0) - 16 | 0 | 0) * $47_1 + $35_1 - +(HEAP32[($0_1 + 12 | 0) >> 2] | 0)
} else {
$2_1 = +(($3_1 - HEAP32[($0_1 + 12 | 0) >> 2] | 0) + 1 | 0 | 0) - $45_1
}
$2_1 = $1_1 * $2_1;
$18_1 = $2_1 / $33_1;
if (Math_abs($18_1) < 1.0) {
$19_1 = 1.0;
$18_1 = Math_sqrt(1.0 - $18_1 * $18_1) * $4_1;
$18_1 = $18_1 * $18_1;
$6_1 = 8;
$10_1 = 2;
$11_1 = 1.0;
label$10 : while (1) {
$19_1 = $19_1 * ($18_1 / +(Math_imul($6_1 - 4 | 0, $10_1 - 1 | 0) >>> 0));
$11_1 = $11_1 + $19_1;
if (($10_1 | 0) != (32 | 0)) {
$19_1 = $19_1 * ($18_1 / +(Math_imul($6_1, $10_1) >>> 0));
$11_1 = $11_1 + $19_1;
$10_1 = $10_1 + 2 | 0;
$6_1 = $6_1 + 8 | 0;
continue label$10;
}
break label$10;
};
$11_1 = $11_1 / $38_1;
} else {
$11_1 = 0.0
}
$49_1 = $11_1;
if ($2_1 == 0.0) {
$2_1 = 1.0
} else {
$10_1 = global$0 - 16 | 0;
global$0 = $10_1;
$18_1 = $42_1 * $2_1;
$2_1 = $18_1;
wasm2js_scratch_store_f64(+$2_1);
$5_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$16_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$17_1 = 32;
$15_1 = $17_1 & 31 | 0;
if (($17_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $5_1 >>> $15_1 | 0
} else {
$5_1 = (((1 << $15_1 | 0) - 1 | 0) & $5_1 | 0) << (32 - $15_1 | 0) | 0 | ($16_1 >>> $15_1 | 0) | 0
}
$6_1 = $5_1 & 2147483647 | 0;
label$15 : {
if ($6_1 >>> 0 <= 1072243195 >>> 0) {
if ($6_1 >>> 0 < 1045430272 >>> 0) {
break label$15
}
$2_1 = $70($2_1, 0.0, 0);
break label$15;
}
if ($6_1 >>> 0 >= 2146435072 >>> 0) {
$2_1 = $2_1 - $2_1;
break label$15;
}
$7_1 = 0;
$20_1 = global$0 - 48 | 0;
global$0 = $20_1;
wasm2js_scratch_store_f64(+$2_1);
$14_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$9_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$6_1 = $9_1;
$26_1 = $14_1;
$5_1 = $6_1;
$17_1 = 32;
$15_1 = $17_1 & 31 | 0;
label$18 : {
label$19 : {
if (($17_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$6_1 = $14_1 >>> $15_1 | 0
} else {
$6_1 = (((1 << $15_1 | 0) - 1 | 0) & $14_1 | 0) << (32 - $15_1 | 0) | 0 | ($5_1 >>> $15_1 | 0) | 0
}
$5_1 = $6_1 & 2147483647 | 0;
label$20 : {
if ($5_1 >>> 0 <= 1074752122 >>> 0) {
if (($6_1 & 1048575 | 0 | 0) == (598523 | 0)) {
break label$20
}
if ($5_1 >>> 0 <= 1073928572 >>> 0) {
$5_1 = 0;
$16_1 = $26_1;
if (($5_1 | 0) <= ($16_1 | 0) | ($5_1 | 0) < ($16_1 | 0) | 0) {
$2_1 = $2_1 + -1.5707963267341256;
$12_1 = $2_1 + -6.077100506506192e-11;
HEAPF64[$10_1 >> 3] = $12_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = $2_1 - $12_1 + -6.077100506506192e-11;
$6_1 = 1;
break label$18;
}
$2_1 = $2_1 + 1.5707963267341256;
$12_1 = $2_1 + 6.077100506506192e-11;
HEAPF64[$10_1 >> 3] = $12_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = $2_1 - $12_1 + 6.077100506506192e-11;
$6_1 = -1;
break label$18;
}
$14_1 = $26_1;
$16_1 = 0;
if (($14_1 | 0) >= ($16_1 | 0) | ($14_1 | 0) > ($16_1 | 0) | 0) {
$2_1 = $2_1 + -3.1415926534682512;
$12_1 = $2_1 + -1.2154201013012384e-10;
HEAPF64[$10_1 >> 3] = $12_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = $2_1 - $12_1 + -1.2154201013012384e-10;
$6_1 = 2;
break label$18;
}
$2_1 = $2_1 + 3.1415926534682512;
$12_1 = $2_1 + 1.2154201013012384e-10;
HEAPF64[$10_1 >> 3] = $12_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = $2_1 - $12_1 + 1.2154201013012384e-10;
$6_1 = -2;
break label$18;
}
if ($5_1 >>> 0 <= 1075594811 >>> 0) {
if ($5_1 >>> 0 <= 1075183036 >>> 0) {
if (($5_1 | 0) == (1074977148 | 0)) {
break label$20
}
$14_1 = 0;
if (($14_1 | 0) <= ($26_1 | 0) | ($14_1 | 0) < ($26_1 | 0) | 0) {
$2_1 = $2_1 + -4.712388980202377;
$12_1 = $2_1 + -1.8231301519518578e-10;
HEAPF64[$10_1 >> 3] = $12_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = $2_1 - $12_1 + -1.8231301519518578e-10;
$6_1 = 3;
break label$18;
}
$2_1 = $2_1 + 4.712388980202377;
$12_1 = $2_1 + 1.8231301519518578e-10;
HEAPF64[$10_1 >> 3] = $12_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = $2_1 - $12_1 + 1.8231301519518578e-10;
$6_1 = -3;
break label$18;
}
if (($5_1 | 0) == (1075388923 | 0)) {
break label$20
}
$5_1 = $26_1;
$17_1 = 0;
if (($5_1 | 0) >= ($17_1 | 0) | ($5_1 | 0) > ($17_1 | 0) | 0) {
$2_1 = $2_1 + -6.2831853069365025;
$12_1 = $2_1 + -2.430840202602477e-10;
HEAPF64[$10_1 >> 3] = $12_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = $2_1 - $12_1 + -2.430840202602477e-10;
$6_1 = 4;
break label$18;
}
$2_1 = $2_1 + 6.2831853069365025;
$12_1 = $2_1 + 2.430840202602477e-10;
HEAPF64[$10_1 >> 3] = $12_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = $2_1 - $12_1 + 2.430840202602477e-10;
$6_1 = -4;
break label$18;
}
if ($5_1 >>> 0 > 1094263290 >>> 0) {
break label$19
}
}
$12_1 = $2_1 * .6366197723675814 + 6755399441055744.0 + -6755399441055744.0;
$11_1 = $2_1 + $12_1 * -1.5707963267341256;
$28_1 = $12_1 * 6.077100506506192e-11;
$2_1 = $11_1 - $28_1;
HEAPF64[$10_1 >> 3] = $2_1;
wasm2js_scratch_store_f64(+$2_1);
$16_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$14_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$17_1 = 52;
$15_1 = $17_1 & 31 | 0;
$9_1 = $5_1 >>> 20 | 0;
if (($17_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $16_1 >>> $15_1 | 0
} else {
$5_1 = (((1 << $15_1 | 0) - 1 | 0) & $16_1 | 0) << (32 - $15_1 | 0) | 0 | ($14_1 >>> $15_1 | 0) | 0
}
$5_1 = ($9_1 - ($5_1 & 2047 | 0) | 0 | 0) < (17 | 0);
if (Math_abs($12_1) < 2147483648.0) {
$6_1 = ~~$12_1
} else {
$6_1 = -2147483648
}
label$31 : {
if ($5_1) {
break label$31
}
$2_1 = $12_1 * 6.077100506303966e-11;
$19_1 = $11_1 - $2_1;
$28_1 = $12_1 * 2.0222662487959506e-21 - ($11_1 - $19_1 - $2_1);
$2_1 = $19_1 - $28_1;
HEAPF64[$10_1 >> 3] = $2_1;
wasm2js_scratch_store_f64(+$2_1);
$5_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$16_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$17_1 = 52;
$15_1 = $17_1 & 31 | 0;
if (($17_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $5_1 >>> $15_1 | 0
} else {
$5_1 = (((1 << $15_1 | 0) - 1 | 0) & $5_1 | 0) << (32 - $15_1 | 0) | 0 | ($16_1 >>> $15_1 | 0) | 0
}
if (($9_1 - ($5_1 & 2047 | 0) | 0 | 0) < (50 | 0)) {
$11_1 = $19_1;
break label$31;
}
$2_1 = $12_1 * 2.0222662487111665e-21;
$11_1 = $19_1 - $2_1;
$28_1 = $12_1 * 8.4784276603689e-32 - ($19_1 - $11_1 - $2_1);
$2_1 = $11_1 - $28_1;
HEAPF64[$10_1 >> 3] = $2_1;
}
HEAPF64[($10_1 + 8 | 0) >> 3] = $11_1 - $2_1 - $28_1;
break label$18;
}
if ($5_1 >>> 0 >= 2146435072 >>> 0) {
$2_1 = $2_1 - $2_1;
HEAPF64[$10_1 >> 3] = $2_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = $2_1;
$6_1 = 0;
break label$18;
}
wasm2js_scratch_store_i32(0 | 0, $9_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $26_1 & 1048575 | 0 | 1096810496 | 0 | 0);
$2_1 = +wasm2js_scratch_load_f64();
label$34 : {
if (Math_abs($2_1) < 2147483648.0) {
$6_1 = ~~$2_1;
break label$34;
}
$6_1 = -2147483648;
}
$12_1 = +($6_1 | 0);
HEAPF64[($20_1 + 16 | 0) >> 3] = $12_1;
$2_1 = ($2_1 - $12_1) * 16777216.0;
label$36 : {
if (Math_abs($2_1) < 2147483648.0) {
$6_1 = ~~$2_1;
break label$36;
}
$6_1 = -2147483648;
}
$12_1 = +($6_1 | 0);
HEAPF64[($20_1 + 24 | 0) >> 3] = $12_1;
$2_1 = ($2_1 - $12_1) * 16777216.0;
HEAPF64[($20_1 + 32 | 0) >> 3] = $2_1;
label$38 : {
if ($2_1 != 0.0) {
$9_1 = 2;
break label$38;
}
$6_1 = $20_1 + 16 | 0 | 8 | 0;
$9_1 = 2;
label$40 : while (1) {
$9_1 = $9_1 - 1 | 0;
$2_1 = HEAPF64[$6_1 >> 3];
$6_1 = $6_1 - 8 | 0;
if ($2_1 == 0.0) {
continue label$40
}
break label$40;
};
}
$15_1 = $20_1 + 16 | 0;
$13_1 = global$0 - 560 | 0;
global$0 = $13_1;
$5_1 = ($5_1 >>> 20 | 0) - 1046 | 0;
$8_1 = ($5_1 - 3 | 0 | 0) / (24 | 0) | 0;
$31_1 = ($8_1 | 0) > (0 | 0) ? $8_1 : 0;
$16_1 = Math_imul($31_1, -24) + $5_1 | 0;
$23_1 = HEAP32[74676 >> 2];
$21_1 = $9_1 + 1 | 0;
$29_1 = $21_1 - 1 | 0;
$5_1 = $23_1 + $29_1 | 0;
label$41 : {
if (($5_1 | 0) < (0 | 0)) {
break label$41
}
$6_1 = $31_1 - $29_1 | 0;
$8_1 = $21_1 + $23_1 | 0;
$14_1 = $8_1 & 1 | 0;
if ($5_1) {
$9_1 = $8_1 & -2 | 0;
$8_1 = (($31_1 - $21_1 | 0) << 2 | 0) + 74696 | 0;
$5_1 = $13_1 + 320 | 0;
label$43 : while (1) {
$22_1 = $6_1 + $7_1 | 0;
HEAPF64[$5_1 >> 3] = ($22_1 | 0) >= (0 | 0) ? +(HEAP32[($8_1 - 4 | 0) >> 2] | 0) : 0.0;
HEAPF64[($5_1 + 8 | 0) >> 3] = ($22_1 | 0) >= (-1 | 0) ? +(HEAP32[$8_1 >> 2] | 0) : 0.0;
$5_1 = $5_1 + 16 | 0;
$8_1 = $8_1 + 8 | 0;
$7_1 = $7_1 + 2 | 0;
if (($7_1 | 0) != ($9_1 | 0)) {
continue label$43
}
break label$43;
};
$6_1 = $6_1 + $7_1 | 0;
}
if (!$14_1) {
break label$41
}
HEAPF64[(($13_1 + 320 | 0) + ($7_1 << 3 | 0) | 0) >> 3] = ($6_1 | 0) < (0 | 0) ? 0.0 : +(HEAP32[(($6_1 << 2 | 0) + 74688 | 0) >> 2] | 0);
}
$17_1 = $16_1 - 24 | 0;
$5_1 = 0;
$14_1 = ($23_1 | 0) > (0 | 0) ? $23_1 : 0;
$22_1 = $21_1 & -2 | 0;
$24_1 = $21_1 & 1 | 0;
$9_1 = ($13_1 + ($21_1 << 3 | 0) | 0) + 304 | 0;
label$50 : while (1) {
$6_1 = $5_1;
label$51 : {
if (($21_1 | 0) <= (0 | 0)) {
$2_1 = 0.0;
break label$51;
}
$8_1 = 0;
$2_1 = 0.0;
if ($29_1) {
$5_1 = $9_1;
$7_1 = $15_1;
label$54 : while (1) {
$2_1 = HEAPF64[($7_1 + 8 | 0) >> 3] * HEAPF64[$5_1 >> 3] + (HEAPF64[$7_1 >> 3] * HEAPF64[($5_1 + 8 | 0) >> 3] + $2_1);
$5_1 = $5_1 - 16 | 0;
$7_1 = $7_1 + 16 | 0;
$8_1 = $8_1 + 2 | 0;
if (($8_1 | 0) != ($22_1 | 0)) {
continue label$54
}
break label$54;
};
}
if (!$24_1) {
break label$51
}
$2_1 = HEAPF64[(($8_1 << 3 | 0) + $15_1 | 0) >> 3] * HEAPF64[(($13_1 + 320 | 0) + ((($6_1 + $29_1 | 0) - $8_1 | 0) << 3 | 0) | 0) >> 3] + $2_1;
}
HEAPF64[(($6_1 << 3 | 0) + $13_1 | 0) >> 3] = $2_1;
$9_1 = $9_1 + 8 | 0;
$5_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != ($14_1 | 0)) {
continue label$50
}
break label$50;
};
$22_1 = $21_1 & -2 | 0;
$50_1 = $21_1 & 1 | 0;
$51_1 = $23_1 ^ -1 | 0;
$52_1 = 47 - $16_1 | 0;
$40_1 = 48 - $16_1 | 0;
$53_1 = ($13_1 + ($23_1 << 2 | 0) | 0) + 476 | 0;
$54_1 = $13_1 + 312 | 0;
$55_1 = $13_1 + 476 | 0;
$56_1 = $13_1 + 464 | 0;
$57_1 = $13_1 - 16 | 0;
$58_1 = $16_1 - 25 | 0;
$6_1 = $23_1;
label$55 : {
label$56 : while (1) {
$5_1 = $6_1 << 3 | 0;
$2_1 = HEAPF64[($5_1 + $13_1 | 0) >> 3];
$24_1 = ($6_1 | 0) <= (0 | 0);
label$57 : {
if ($24_1) {
break label$57
}
$37_1 = $6_1 & 1 | 0;
$8_1 = 0;
if (($6_1 | 0) == (1 | 0)) {
$5_1 = $6_1
} else {
$14_1 = $6_1 & -2 | 0;
$5_1 = $5_1 + $57_1 | 0;
$7_1 = $13_1 + 480 | 0;
label$60 : while (1) {
$11_1 = $2_1 * 5.9604644775390625e-08;
label$62 : {
if (Math_abs($11_1) < 2147483648.0) {
$9_1 = ~~$11_1;
break label$62;
}
$9_1 = -2147483648;
}
$11_1 = +($9_1 | 0);
$2_1 = $11_1 * -16777216.0 + $2_1;
label$61 : {
if (Math_abs($2_1) < 2147483648.0) {
$9_1 = ~~$2_1;
break label$61;
}
$9_1 = -2147483648;
}
HEAP32[$7_1 >> 2] = $9_1;
$25_1 = $7_1 + 4 | 0;
$2_1 = HEAPF64[($5_1 + 8 | 0) >> 3] + $11_1;
$11_1 = $2_1 * 5.9604644775390625e-08;
label$66 : {
if (Math_abs($11_1) < 2147483648.0) {
$9_1 = ~~$11_1;
break label$66;
}
$9_1 = -2147483648;
}
$11_1 = +($9_1 | 0);
$2_1 = $11_1 * -16777216.0 + $2_1;
label$65 : {
if (Math_abs($2_1) < 2147483648.0) {
$9_1 = ~~$2_1;
break label$65;
}
$9_1 = -2147483648;
}
HEAP32[$25_1 >> 2] = $9_1;
$2_1 = HEAPF64[$5_1 >> 3] + $11_1;
$7_1 = $7_1 + 8 | 0;
$5_1 = $5_1 - 16 | 0;
$8_1 = $8_1 + 2 | 0;
if (($8_1 | 0) != ($14_1 | 0)) {
continue label$60
}
break label$60;
};
$5_1 = $6_1 - $8_1 | 0;
}
if (!$37_1) {
break label$57
}
$7_1 = ($13_1 + 480 | 0) + ($8_1 << 2 | 0) | 0;
$11_1 = $2_1 * 5.9604644775390625e-08;
label$70 : {
if (Math_abs($11_1) < 2147483648.0) {
$9_1 = ~~$11_1;
break label$70;
}
$9_1 = -2147483648;
}
$11_1 = +($9_1 | 0);
$2_1 = $11_1 * -16777216.0 + $2_1;
label$69 : {
if (Math_abs($2_1) < 2147483648.0) {
$9_1 = ~~$2_1;
break label$69;
}
$9_1 = -2147483648;
}
HEAP32[$7_1 >> 2] = $9_1;
$2_1 = HEAPF64[(($13_1 + ($5_1 << 3 | 0) | 0) - 8 | 0) >> 3] + $11_1;
}
$2_1 = $71($2_1, $17_1);
$2_1 = Math_floor($2_1 * .125) * -8.0 + $2_1;
label$73 : {
if (Math_abs($2_1) < 2147483648.0) {
$27_1 = ~~$2_1;
break label$73;
}
$27_1 = -2147483648;
}
$2_1 = $2_1 - +($27_1 | 0);
label$75 : {
label$76 : {
label$77 : {
$41_1 = ($17_1 | 0) <= (0 | 0);
label$78 : {
if (!$41_1) {
$5_1 = ($13_1 + ($6_1 << 2 | 0) | 0) + 476 | 0;
$9_1 = $5_1;
$5_1 = HEAP32[$5_1 >> 2];
$7_1 = $5_1;
$5_1 = $5_1 >> $40_1 | 0;
$7_1 = $7_1 - ($5_1 << $40_1 | 0) | 0;
HEAP32[$9_1 >> 2] = $7_1;
$27_1 = $5_1 + $27_1 | 0;
$25_1 = $7_1 >> $52_1 | 0;
break label$78;
}
if ($17_1) {
break label$77
}
$25_1 = HEAP32[(($13_1 + ($6_1 << 2 | 0) | 0) + 476 | 0) >> 2] >> 23 | 0;
}
if (($25_1 | 0) <= (0 | 0)) {
break label$75
}
break label$76;
}
$25_1 = 2;
if ($2_1 >= .5) {
break label$76
}
$25_1 = 0;
break label$75;
}
label$80 : {
if ($24_1) {
$7_1 = 0;
break label$80;
}
$14_1 = 0;
$7_1 = 0;
if (($6_1 | 0) != (1 | 0)) {
$37_1 = $6_1 & -2 | 0;
$5_1 = $13_1 + 480 | 0;
label$83 : while (1) {
$8_1 = HEAP32[$5_1 >> 2];
$9_1 = 16777215;
label$84 : {
label$85 : {
if ($7_1) {
break label$85
}
$9_1 = 16777216;
if ($8_1) {
break label$85
}
$9_1 = 1;
break label$84;
}
HEAP32[$5_1 >> 2] = $9_1 - $8_1 | 0;
$9_1 = 0;
}
$24_1 = $5_1 + 4 | 0;
$8_1 = HEAP32[$24_1 >> 2];
$7_1 = 16777215;
label$86 : {
label$87 : {
if (!$9_1) {
break label$87
}
$7_1 = 16777216;
if ($8_1) {
break label$87
}
$7_1 = 0;
break label$86;
}
HEAP32[$24_1 >> 2] = $7_1 - $8_1 | 0;
$7_1 = 1;
}
$5_1 = $5_1 + 8 | 0;
$14_1 = $14_1 + 2 | 0;
if (($14_1 | 0) != ($37_1 | 0)) {
continue label$83
}
break label$83;
};
}
if (!($6_1 & 1 | 0)) {
break label$80
}
$9_1 = ($13_1 + 480 | 0) + ($14_1 << 2 | 0) | 0;
$5_1 = HEAP32[$9_1 >> 2];
$8_1 = 16777215;
label$88 : {
if ($7_1) {
break label$88
}
$8_1 = 16777216;
if ($5_1) {
break label$88
}
$7_1 = 0;
break label$80;
}
HEAP32[$9_1 >> 2] = $8_1 - $5_1 | 0;
$7_1 = 1;
}
label$89 : {
if ($41_1) {
break label$89
}
$5_1 = 8388607;
label$90 : {
switch ($58_1 | 0) {
case 1:
$5_1 = 4194303;
break;
case 0:
break label$90;
default:
break label$89;
};
}
$8_1 = ($13_1 + ($6_1 << 2 | 0) | 0) + 476 | 0;
HEAP32[$8_1 >> 2] = $5_1 & HEAP32[$8_1 >> 2] | 0;
}
$27_1 = $27_1 + 1 | 0;
if (($25_1 | 0) != (2 | 0)) {
break label$75
}
$2_1 = 1.0 - $2_1;
$25_1 = 2;
if (!$7_1) {
break label$75
}
$2_1 = $2_1 - $71(1.0, $17_1);
}
if ($2_1 == 0.0) {
label$93 : {
if (($6_1 | 0) <= ($23_1 | 0)) {
break label$93
}
$5_1 = $6_1 - $23_1 | 0;
$8_1 = $5_1 & 3 | 0;
$7_1 = 0;
$9_1 = $6_1;
if (($6_1 + $51_1 | 0) >>> 0 >= 3 >>> 0) {
$14_1 = $5_1 & -4 | 0;
$5_1 = ($6_1 << 2 | 0) + $56_1 | 0;
label$95 : while (1) {
$7_1 = HEAP32[$5_1 >> 2] | (HEAP32[($5_1 + 4 | 0) >> 2] | (HEAP32[($5_1 + 8 | 0) >> 2] | ($7_1 | HEAP32[($5_1 + 12 | 0) >> 2] | 0) | 0) | 0) | 0;
$5_1 = $5_1 - 16 | 0;
$9_1 = $9_1 - 4 | 0;
$14_1 = $14_1 - 4 | 0;
if ($14_1) {
continue label$95
}
break label$95;
};
}
if ($8_1) {
$5_1 = ($9_1 << 2 | 0) + $55_1 | 0;
label$97 : while (1) {
$7_1 = $7_1 | HEAP32[$5_1 >> 2] | 0;
$5_1 = $5_1 - 4 | 0;
$8_1 = $8_1 - 1 | 0;
if ($8_1) {
continue label$97
}
break label$97;
};
}
if (!$7_1) {
break label$93
}
$5_1 = ($13_1 + ($6_1 << 2 | 0) | 0) + 476 | 0;
$16_1 = $17_1;
label$98 : while (1) {
$6_1 = $6_1 - 1 | 0;
$16_1 = $16_1 - 24 | 0;
$7_1 = HEAP32[$5_1 >> 2];
$5_1 = $5_1 - 4 | 0;
if (!$7_1) {
continue label$98
}
break label$98;
};
break label$55;
}
$5_1 = $53_1;
$9_1 = $6_1;
label$99 : while (1) {
$9_1 = $9_1 + 1 | 0;
$7_1 = HEAP32[$5_1 >> 2];
$5_1 = $5_1 - 4 | 0;
if (!$7_1) {
continue label$99
}
break label$99;
};
$14_1 = (($6_1 + $21_1 | 0) << 3 | 0) + $54_1 | 0;
label$100 : while (1) {
$24_1 = $6_1 + $21_1 | 0;
$6_1 = $6_1 + 1 | 0;
HEAPF64[(($13_1 + 320 | 0) + ($24_1 << 3 | 0) | 0) >> 3] = +(HEAP32[((($31_1 + $6_1 | 0) << 2 | 0) + 74688 | 0) >> 2] | 0);
label$101 : {
if (($21_1 | 0) <= (0 | 0)) {
$2_1 = 0.0;
break label$101;
}
$8_1 = 0;
$2_1 = 0.0;
if ($29_1) {
$5_1 = $14_1;
$7_1 = $15_1;
label$104 : while (1) {
$2_1 = HEAPF64[($7_1 + 8 | 0) >> 3] * HEAPF64[$5_1 >> 3] + (HEAPF64[$7_1 >> 3] * HEAPF64[($5_1 + 8 | 0) >> 3] + $2_1);
$5_1 = $5_1 - 16 | 0;
$7_1 = $7_1 + 16 | 0;
$8_1 = $8_1 + 2 | 0;
if (($8_1 | 0) != ($22_1 | 0)) {
continue label$104
}
break label$104;
};
}
if (!$50_1) {
break label$101
}
$2_1 = HEAPF64[(($8_1 << 3 | 0) + $15_1 | 0) >> 3] * HEAPF64[(($13_1 + 320 | 0) + (($24_1 - $8_1 | 0) << 3 | 0) | 0) >> 3] + $2_1;
}
HEAPF64[(($6_1 << 3 | 0) + $13_1 | 0) >> 3] = $2_1;
$14_1 = $14_1 + 8 | 0;
if (($6_1 | 0) < ($9_1 | 0)) {
continue label$100
}
break label$100;
};
$6_1 = $9_1;
continue label$56;
}
break label$56;
};
$2_1 = $71($2_1, 24 - $16_1 | 0);
label$105 : {
if ($2_1 >= 16777216.0) {
$7_1 = ($13_1 + 480 | 0) + ($6_1 << 2 | 0) | 0;
$11_1 = $2_1 * 5.9604644775390625e-08;
label$108 : {
if (Math_abs($11_1) < 2147483648.0) {
$5_1 = ~~$11_1;
break label$108;
}
$5_1 = -2147483648;
}
$2_1 = +($5_1 | 0) * -16777216.0 + $2_1;
label$107 : {
if (Math_abs($2_1) < 2147483648.0) {
$9_1 = ~~$2_1;
break label$107;
}
$9_1 = -2147483648;
}
HEAP32[$7_1 >> 2] = $9_1;
$6_1 = $6_1 + 1 | 0;
break label$105;
}
if (Math_abs($2_1) < 2147483648.0) {
$5_1 = ~~$2_1
} else {
$5_1 = -2147483648
}
$16_1 = $17_1;
}
HEAP32[(($13_1 + 480 | 0) + ($6_1 << 2 | 0) | 0) >> 2] = $5_1;
}
label$113 : {
if (($6_1 | 0) < (0 | 0)) {
break label$113
}
$2_1 = $71(1.0, $16_1);
if ($6_1 & 1 | 0) {
$5_1 = $6_1
} else {
HEAPF64[(($6_1 << 3 | 0) + $13_1 | 0) >> 3] = $2_1 * +(HEAP32[(($13_1 + 480 | 0) + ($6_1 << 2 | 0) | 0) >> 2] | 0);
$2_1 = $2_1 * 5.9604644775390625e-08;
$5_1 = $6_1 - 1 | 0;
}
if ($6_1) {
$8_1 = $5_1 + 1 | 0;
$7_1 = $5_1 - 1 | 0;
$5_1 = ($13_1 + 480 | 0) + ($7_1 << 2 | 0) | 0;
$7_1 = ($7_1 << 3 | 0) + $13_1 | 0;
label$117 : while (1) {
$11_1 = $2_1 * 5.9604644775390625e-08;
HEAPF64[$7_1 >> 3] = $11_1 * +(HEAP32[$5_1 >> 2] | 0);
HEAPF64[($7_1 + 8 | 0) >> 3] = $2_1 * +(HEAP32[($5_1 + 4 | 0) >> 2] | 0);
$5_1 = $5_1 - 8 | 0;
$7_1 = $7_1 - 16 | 0;
$2_1 = $11_1 * 5.9604644775390625e-08;
$8_1 = $8_1 - 2 | 0;
if ($8_1) {
continue label$117
}
break label$117;
};
}
if (($6_1 | 0) < (0 | 0)) {
break label$113
}
$22_1 = ($6_1 << 3 | 0) + $13_1 | 0;
$5_1 = $6_1;
label$118 : while (1) {
$14_1 = $5_1;
$9_1 = $6_1 - $5_1 | 0;
$2_1 = 0.0;
$5_1 = 0;
$7_1 = 0;
label$119 : while (1) {
label$120 : {
$2_1 = HEAPF64[($5_1 + 77456 | 0) >> 3] * HEAPF64[($5_1 + $22_1 | 0) >> 3] + $2_1;
if (($7_1 | 0) >= ($23_1 | 0)) {
break label$120
}
$5_1 = $5_1 + 8 | 0;
$8_1 = $7_1 >>> 0 < $9_1 >>> 0;
$7_1 = $7_1 + 1 | 0;
if ($8_1) {
continue label$119
}
}
break label$119;
};
HEAPF64[(($13_1 + 160 | 0) + ($9_1 << 3 | 0) | 0) >> 3] = $2_1;
$22_1 = $22_1 - 8 | 0;
$5_1 = $14_1 - 1 | 0;
if (($14_1 | 0) > (0 | 0)) {
continue label$118
}
break label$118;
};
}
label$121 : {
if (($6_1 | 0) < (0 | 0)) {
$2_1 = 0.0;
break label$121;
}
$8_1 = ($6_1 + 1 | 0) & 3 | 0;
label$123 : {
if (!$8_1) {
$2_1 = 0.0;
$7_1 = $6_1;
break label$123;
}
$5_1 = ($13_1 + 160 | 0) + ($6_1 << 3 | 0) | 0;
$2_1 = 0.0;
$7_1 = $6_1;
label$125 : while (1) {
$7_1 = $7_1 - 1 | 0;
$2_1 = $2_1 + HEAPF64[$5_1 >> 3];
$5_1 = $5_1 - 8 | 0;
$8_1 = $8_1 - 1 | 0;
if ($8_1) {
continue label$125
}
break label$125;
};
}
if ($6_1 >>> 0 < 3 >>> 0) {
break label$121
}
$8_1 = $7_1 + 1 | 0;
$5_1 = ($13_1 + ($7_1 << 3 | 0) | 0) + 136 | 0;
label$126 : while (1) {
$2_1 = $2_1 + HEAPF64[($5_1 + 24 | 0) >> 3] + HEAPF64[($5_1 + 16 | 0) >> 3] + HEAPF64[($5_1 + 8 | 0) >> 3] + HEAPF64[$5_1 >> 3];
$5_1 = $5_1 - 32 | 0;
$8_1 = $8_1 - 4 | 0;
if ($8_1) {
continue label$126
}
break label$126;
};
}
HEAPF64[$20_1 >> 3] = $25_1 ? -$2_1 : $2_1;
$2_1 = HEAPF64[($13_1 + 160 | 0) >> 3] - $2_1;
$5_1 = 1;
label$127 : {
if (($6_1 | 0) <= (0 | 0)) {
break label$127
}
$7_1 = $6_1 & 3 | 0;
if (($6_1 - 1 | 0) >>> 0 >= 3 >>> 0) {
$22_1 = $6_1 & -4 | 0;
$5_1 = $13_1 + 192 | 0;
$8_1 = 0;
label$129 : while (1) {
$2_1 = $2_1 + HEAPF64[($5_1 - 24 | 0) >> 3] + HEAPF64[($5_1 - 16 | 0) >> 3] + HEAPF64[($5_1 - 8 | 0) >> 3] + HEAPF64[$5_1 >> 3];
$5_1 = $5_1 + 32 | 0;
$8_1 = $8_1 + 4 | 0;
if (($8_1 | 0) != ($22_1 | 0)) {
continue label$129
}
break label$129;
};
$5_1 = $8_1 + 1 | 0;
}
if (!$7_1) {
break label$127
}
$5_1 = ($13_1 + 160 | 0) + ($5_1 << 3 | 0) | 0;
label$130 : while (1) {
$2_1 = $2_1 + HEAPF64[$5_1 >> 3];
$5_1 = $5_1 + 8 | 0;
$7_1 = $7_1 - 1 | 0;
if ($7_1) {
continue label$130
}
break label$130;
};
}
HEAPF64[($20_1 + 8 | 0) >> 3] = $25_1 ? -$2_1 : $2_1;
global$0 = $13_1 + 560 | 0;
$6_1 = $27_1 & 7 | 0;
$2_1 = HEAPF64[$20_1 >> 3];
$5_1 = $26_1;
$14_1 = 0;
if (($5_1 | 0) <= ($14_1 | 0) & 0 | 0 | ($5_1 | 0) < ($14_1 | 0) | 0) {
HEAPF64[$10_1 >> 3] = -$2_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = -HEAPF64[($20_1 + 8 | 0) >> 3];
$6_1 = 0 - $6_1 | 0;
break label$18;
}
HEAPF64[$10_1 >> 3] = $2_1;
HEAPF64[($10_1 + 8 | 0) >> 3] = HEAPF64[($20_1 + 8 | 0) >> 3];
}
global$0 = $20_1 + 48 | 0;
label$132 : {
switch ($6_1 & 3 | 0 | 0) {
case 0:
$2_1 = $70(HEAPF64[$10_1 >> 3], HEAPF64[($10_1 + 8 | 0) >> 3], 1);
break label$15;
case 1:
$2_1 = $72(HEAPF64[$10_1 >> 3], HEAPF64[($10_1 + 8 | 0) >> 3]);
break label$15;
case 2:
$2_1 = -$70(HEAPF64[$10_1 >> 3], HEAPF64[($10_1 + 8 | 0) >> 3], 1);
break label$15;
default:
break label$132;
};
}
$2_1 = -$72(HEAPF64[$10_1 >> 3], HEAPF64[($10_1 + 8 | 0) >> 3]);
}
global$0 = $10_1 + 16 | 0;
$2_1 = $2_1 / $18_1;
}
HEAPF32[$48_1 >> 2] = Math_fround($49_1 * ($32_1 * $2_1));
$3_1 = $3_1 + 1 | 0;
if (($30_1 | 0) != ($3_1 | 0)) {
continue label$6
}
break label$6;
};
}
$35_1 = $35_1 + 1.0;
$36_1 = $36_1 + 1 | 0;
if (($34_1 | 0) != ($36_1 | 0)) {
continue label$4
}
break label$4;
};
}
}

function $17($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0.0, $5_1 = 0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0, $14_1 = 0.0, $15_1 = 0.0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0.0, $22_1 = 0, wasm2js_f64$0 = 0.0, wasm2js_f64$1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$2 = 0.0, wasm2js_f64$3 = 0.0, wasm2js_i32$1 = 0;
$6_1 = global$0 - 160 | 0;
global$0 = $6_1;
$5($0_1, $1_1, $2_1, $0_1 + 4872 | 0);
$13_1 = HEAP32[($0_1 + 4872 | 0) >> 2];
$9_1 = 0;
label$1 : {
if ($13_1) {
break label$1
}
$9_1 = 0;
if (!HEAP32[($0_1 + 60 | 0) >> 2]) {
break label$1
}
$9_1 = HEAP32[($0_1 + 4992 | 0) >> 2];
}
$8_1 = $6_1 + 144 | 0;
HEAP32[$8_1 >> 2] = 0;
HEAP32[($8_1 + 4 | 0) >> 2] = 0;
$8_1 = $6_1 + 152 | 0;
HEAP32[$8_1 >> 2] = 0;
HEAP32[($8_1 + 4 | 0) >> 2] = 0;
HEAP32[($6_1 + 136 | 0) >> 2] = 0;
HEAP32[($6_1 + 140 | 0) >> 2] = 0;
HEAP32[($6_1 + 132 | 0) >> 2] = $9_1;
HEAP32[($6_1 + 128 | 0) >> 2] = 0;
HEAP32[($6_1 + 112 | 0) >> 2] = $0_1;
$8_1 = HEAP32[($0_1 + 4900 | 0) >> 2];
$19_1 = $8_1;
$17_1 = HEAP32[($0_1 + 4896 | 0) >> 2];
HEAP32[($6_1 + 120 | 0) >> 2] = $17_1;
HEAP32[($6_1 + 124 | 0) >> 2] = $8_1;
label$2 : {
if (!$13_1) {
$2_1 = $19_1 | $17_1 | 0 ? 67862 : 67854;
break label$2;
}
$2_1 = HEAP32[($0_1 + 512 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 4876 | 0) >> 2];
if (!$1_1) {
break label$2
}
label$4 : while (1) {
$2_1 = ($65($2_1) + $2_1 | 0) + 1 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue label$4
}
break label$4;
};
}
HEAP32[($0_1 + 5132 | 0) >> 2] = 0;
HEAP32[($0_1 + 5136 | 0) >> 2] = 0;
HEAP32[($0_1 + 5124 | 0) >> 2] = 0;
HEAP32[($0_1 + 5120 | 0) >> 2] = $2_1;
HEAP32[($0_1 + 5152 | 0) >> 2] = 0;
HEAP32[($0_1 + 5156 | 0) >> 2] = 2146959360;
$18_1 = $0_1 + 5024 | 0;
HEAP32[($0_1 + 5128 | 0) >> 2] = $18_1;
$2_1 = HEAP32[($0_1 + 5016 | 0) >> 2];
HEAP32[($0_1 + 5020 | 0) >> 2] = $2_1;
$5_1 = $0_1 + 5140 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$1_1 = (HEAP32[($0_1 + 640 | 0) >> 2] + Math_imul(HEAP32[($0_1 + 68 | 0) >> 2], 96) | 0) + 2496 | 0;
if ($1_1) {
HEAP8[$2_1 >> 0] = 0
}
HEAP32[($6_1 + 108 | 0) >> 2] = 0;
HEAP32[($6_1 + 104 | 0) >> 2] = $1_1;
HEAP32[($6_1 + 100 | 0) >> 2] = $2_1;
label$6 : {
if (!$13_1) {
$2_1 = HEAP32[($0_1 + 4996 | 0) >> 2];
$17_1 = HEAP32[($0_1 + 4904 | 0) >> 2];
$19_1 = HEAP32[($0_1 + 4908 | 0) >> 2];
$1_1 = $6_1 + 152 | 0;
$12_1 = HEAP32[$1_1 >> 2];
$8_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$5_1 = $6_1 + 40 | 0;
HEAP32[$5_1 >> 2] = $12_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $8_1;
$1_1 = $6_1 + 144 | 0;
$12_1 = HEAP32[$1_1 >> 2];
$5_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$8_1 = $6_1 + 32 | 0;
HEAP32[$8_1 >> 2] = $12_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $5_1;
$1_1 = $6_1 + 136 | 0;
$12_1 = HEAP32[$1_1 >> 2];
$8_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$5_1 = $6_1 + 24 | 0;
HEAP32[$5_1 >> 2] = $12_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $8_1;
$1_1 = $6_1 + 128 | 0;
$12_1 = HEAP32[$1_1 >> 2];
$5_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$8_1 = $6_1 + 16 | 0;
HEAP32[$8_1 >> 2] = $12_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $5_1;
$1_1 = $6_1 + 120 | 0;
$12_1 = HEAP32[$1_1 >> 2];
$8_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$5_1 = $6_1 + 8 | 0;
HEAP32[$5_1 >> 2] = $12_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $8_1;
$5_1 = HEAP32[($6_1 + 116 | 0) >> 2];
HEAP32[$6_1 >> 2] = HEAP32[($6_1 + 112 | 0) >> 2];
HEAP32[($6_1 + 4 | 0) >> 2] = $5_1;
$16_1 = $6_1 + 100 | 0;
$1_1 = global$0 - 192 | 0;
global$0 = $1_1;
$12_1 = HEAP32[$6_1 >> 2];
HEAP32[($6_1 + 16 | 0) >> 2] = HEAP32[($12_1 + 584 | 0) >> 2];
$22_1 = !(HEAP32[($6_1 + 8 | 0) >> 2] | HEAP32[($6_1 + 12 | 0) >> 2] | 0);
label$8 : {
if (!$22_1) {
$18($16_1, HEAP32[((HEAP32[($6_1 + 36 | 0) >> 2] ? 548 : 544) + $12_1 | 0) >> 2], $6_1);
break label$8;
}
$5_1 = $1_1 + 172 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $1_1 + 180 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
HEAP32[($1_1 + 188 | 0) >> 2] = 0;
HEAP32[($1_1 + 152 | 0) >> 2] = -1;
HEAP32[($1_1 + 156 | 0) >> 2] = -1;
HEAP32[($1_1 + 164 | 0) >> 2] = 0;
HEAP32[($1_1 + 168 | 0) >> 2] = 0;
HEAP32[($1_1 + 144 | 0) >> 2] = $12_1;
HEAP32[($1_1 + 160 | 0) >> 2] = HEAP32[($12_1 + 588 | 0) >> 2];
$18($16_1, HEAP32[($12_1 + 540 | 0) >> 2], $1_1 + 144 | 0);
}
label$10 : {
if (!$2_1) {
break label$10
}
$5_1 = $1_1 + 104 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $1_1 + 112 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $1_1 + 128 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $1_1 + 136 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $1_1 + 120 | 0;
$4_1 = __wasm_nearest_f64(HEAPF64[($2_1 + 480 | 0) >> 3] / HEAPF64[($2_1 + 424 | 0) >> 3] * 100.0);
label$11 : {
if (Math_abs($4_1) < 9223372036854775808.0) {
$7_1 = $4_1;
if (Math_abs($4_1) >= 1.0) {
if ($7_1 > 0.0) {
$4_1 = Math_min(Math_floor($7_1 * 2.3283064365386963e-10), 4294967295.0)
} else {
$4_1 = Math_ceil(($7_1 - +(~~$7_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)
}
$8_1 = ~~$4_1 >>> 0;
} else {
$8_1 = 0
}
$20_1 = ~~$7_1 >>> 0;
break label$11;
}
$8_1 = -2147483648;
$20_1 = 0;
}
HEAP32[$5_1 >> 2] = $20_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $8_1;
HEAP32[($1_1 + 96 | 0) >> 2] = 0;
HEAP32[($1_1 + 100 | 0) >> 2] = 0;
HEAP32[($1_1 + 96 | 0) >> 2] = $12_1;
$18($16_1, HEAP32[($12_1 + 552 | 0) >> 2], $1_1 + 96 | 0);
$10_1 = HEAPF64[($2_1 + 488 | 0) >> 3];
$4_1 = $10_1 * 1.0e3;
$15_1 = Math_floor($4_1);
$14_1 = $4_1 - $15_1;
label$14 : {
if ($14_1 != .5) {
$7_1 = __wasm_nearest_f64($4_1);
break label$14;
}
$11_1 = $10_1 * 134217729.0;
$11_1 = $11_1 - ($11_1 - $10_1);
$11_1 = ($10_1 - $11_1) * 1.0e3 + ($11_1 * 1.0e3 - $4_1);
$7_1 = (wasm2js_f64$0 = Math_ceil($4_1), wasm2js_f64$1 = (wasm2js_f64$2 = $15_1, wasm2js_f64$3 = __wasm_nearest_f64($4_1), wasm2js_i32$1 = $11_1 < 0.0, wasm2js_i32$1 ? wasm2js_f64$2 : wasm2js_f64$3), wasm2js_i32$0 = $11_1 > 0.0, wasm2js_i32$0 ? wasm2js_f64$0 : wasm2js_f64$1);
}
$11_1 = HEAPF64[($2_1 + 424 | 0) >> 3];
$7_1 = __wasm_nearest_f64($7_1 / 1.0e3 / $11_1 * 100.0);
label$13 : {
if (Math_abs($7_1) < 9223372036854775808.0) {
if (Math_abs($7_1) >= 1.0) {
if ($7_1 > 0.0) {
$21_1 = Math_min(Math_floor($7_1 * 2.3283064365386963e-10), 4294967295.0)
} else {
$21_1 = Math_ceil(($7_1 - +(~~$7_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)
}
$8_1 = ~~$21_1 >>> 0;
} else {
$8_1 = 0
}
$2_1 = ~~$7_1 >>> 0;
break label$13;
}
$8_1 = -2147483648;
$2_1 = 0;
}
if (!($2_1 | $8_1 | 0)) {
break label$10
}
$5_1 = $1_1 + 56 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $1_1 - -64 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $1_1 + 72 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $1_1 + 80 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $1_1 + 88 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
HEAP32[($1_1 + 48 | 0) >> 2] = 0;
HEAP32[($1_1 + 52 | 0) >> 2] = 0;
HEAP32[($1_1 + 48 | 0) >> 2] = $12_1;
$2_1 = HEAP32[($12_1 + 556 | 0) >> 2];
$5_1 = $1_1;
if ($14_1 != .5) {
$4_1 = __wasm_nearest_f64($4_1)
} else {
$7_1 = Math_ceil($4_1);
$21_1 = __wasm_nearest_f64($4_1);
$14_1 = $10_1 * 134217729.0;
$14_1 = $14_1 - ($14_1 - $10_1);
$4_1 = ($10_1 - $14_1) * 1.0e3 + ($14_1 * 1.0e3 - $4_1);
$4_1 = $4_1 > 0.0 ? $7_1 : $4_1 < 0.0 ? $15_1 : $21_1;
}
$4_1 = __wasm_nearest_f64($4_1 / 1.0e3 / $11_1 * 100.0);
label$17 : {
if (Math_abs($4_1) < 9223372036854775808.0) {
$7_1 = $4_1;
if (Math_abs($4_1) >= 1.0) {
if ($7_1 > 0.0) {
$4_1 = Math_min(Math_floor($7_1 * 2.3283064365386963e-10), 4294967295.0)
} else {
$4_1 = Math_ceil(($7_1 - +(~~$7_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)
}
$8_1 = ~~$4_1 >>> 0;
} else {
$8_1 = 0
}
$20_1 = ~~$7_1 >>> 0;
break label$17;
}
$8_1 = -2147483648;
$20_1 = 0;
}
HEAP32[($1_1 + 72 | 0) >> 2] = $20_1;
HEAP32[($5_1 + 76 | 0) >> 2] = $8_1;
$18($16_1, $2_1, $1_1 + 48 | 0);
}
label$21 : {
if (!($19_1 | $17_1 | 0)) {
break label$21
}
if ($22_1) {
break label$21
}
$5_1 = $1_1 + 28 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $1_1 + 36 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
HEAP32[($1_1 + 44 | 0) >> 2] = 0;
HEAP32[($1_1 + 8 | 0) >> 2] = $17_1;
HEAP32[($1_1 + 12 | 0) >> 2] = $19_1;
HEAP32[($1_1 + 20 | 0) >> 2] = 0;
HEAP32[($1_1 + 24 | 0) >> 2] = 0;
HEAP32[$1_1 >> 2] = $12_1;
HEAP32[($1_1 + 16 | 0) >> 2] = HEAP32[($12_1 + 584 | 0) >> 2];
$18($16_1, HEAP32[($12_1 + 560 | 0) >> 2], $1_1);
}
$18($16_1, HEAP32[(($22_1 ? 564 : 568) + $12_1 | 0) >> 2], $6_1);
global$0 = $1_1 + 192 | 0;
break label$6;
}
$2_1 = HEAP32[($0_1 + 520 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 4876 | 0) >> 2];
if ($1_1) {
label$23 : while (1) {
$2_1 = ($65($2_1) + $2_1 | 0) + 1 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue label$23
}
break label$23;
}
}
$18($6_1 + 100 | 0, $2_1, $6_1 + 112 | 0);
}
$5_1 = $6_1 + 56 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $6_1 - -64 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $6_1 + 72 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $6_1 + 80 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $6_1 + 88 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
HEAP32[($6_1 + 48 | 0) >> 2] = 0;
HEAP32[($6_1 + 52 | 0) >> 2] = 0;
HEAP32[($6_1 + 48 | 0) >> 2] = $0_1;
$18($6_1 + 100 | 0, HEAP32[($0_1 + 572 | 0) >> 2], $6_1 + 48 | 0);
$2_1 = 0;
$1_1 = HEAP32[($0_1 + 4880 | 0) >> 2];
label$24 : {
if (($1_1 | 0) == (15 | 0)) {
break label$24
}
$2_1 = HEAP32[($0_1 + 512 | 0) >> 2];
if (!$1_1) {
break label$24
}
label$25 : while (1) {
$2_1 = ($65($2_1) + $2_1 | 0) + 1 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue label$25
}
break label$25;
};
}
$1_1 = $0_1 + 5016 | 0;
HEAP32[($0_1 + 5132 | 0) >> 2] = $2_1;
$2_1 = HEAP32[($0_1 + 4996 | 0) >> 2];
if ($2_1) {
HEAP32[($0_1 + 5136 | 0) >> 2] = HEAP32[($0_1 + 5e3 | 0) >> 2];
$5_1 = HEAP32[($0_1 + 5008 | 0) >> 2];
HEAP32[($0_1 + 5140 | 0) >> 2] = HEAP32[($0_1 + 5004 | 0) >> 2];
HEAP32[($0_1 + 5144 | 0) >> 2] = $5_1;
$11_1 = HEAPF64[($2_1 + 488 | 0) >> 3];
$4_1 = $11_1 * 1.0e3;
$14_1 = Math_floor($4_1);
label$27 : {
if ($4_1 - $14_1 != .5) {
$4_1 = __wasm_nearest_f64($4_1);
break label$27;
}
$7_1 = Math_ceil($4_1);
$15_1 = __wasm_nearest_f64($4_1);
$10_1 = $11_1 * 134217729.0;
$10_1 = $10_1 - ($10_1 - $11_1);
$4_1 = ($11_1 - $10_1) * 1.0e3 + ($10_1 * 1.0e3 - $4_1);
$4_1 = $4_1 > 0.0 ? $7_1 : $4_1 < 0.0 ? $14_1 : $15_1;
}
HEAPF64[($0_1 + 5152 | 0) >> 3] = $4_1 / 1.0e3;
}
$19($6_1 + 100 | 0, $1_1, 66269, $0_1, HEAP32[($0_1 + 4896 | 0) >> 2], HEAP32[($0_1 + 4900 | 0) >> 2], 0);
$8_1 = $6_1 + 100 | 0;
if ($9_1) {
$5_1 = HEAP32[($0_1 + 4900 | 0) >> 2];
$2_1 = HEAP32[($0_1 + 4896 | 0) >> 2];
} else {
$5_1 = 0;
$2_1 = 0;
}
$19($8_1, $1_1, 66086, $0_1, $2_1, $5_1, $9_1);
$8_1 = $6_1 + 100 | 0;
if (HEAP32[($0_1 + 4896 | 0) >> 2] | HEAP32[($0_1 + 4900 | 0) >> 2] | 0) {
$5_1 = HEAP32[($0_1 + 4908 | 0) >> 2];
$2_1 = HEAP32[($0_1 + 4904 | 0) >> 2];
} else {
$5_1 = 0;
$2_1 = 0;
}
$19($8_1, $1_1, 67601, $0_1, $2_1, $5_1, 0);
label$33 : {
if ($13_1) {
break label$33
}
if (!HEAP32[($0_1 + 4996 | 0) >> 2]) {
break label$33
}
$2_1 = HEAP32[($6_1 + 108 | 0) >> 2] + 1 | 0;
$1_1 = HEAP32[($6_1 + 104 | 0) >> 2];
$9_1 = $1_1 - 1 | 0;
$9_1 = $2_1 >>> 0 < $9_1 >>> 0 ? $2_1 : $9_1;
$2_1 = $9_1 + HEAP32[($6_1 + 100 | 0) >> 2] | 0;
if (($1_1 | 0) != ($9_1 | 0)) {
HEAP8[$2_1 >> 0] = 0
}
$13_1 = HEAP32[($0_1 + 5124 | 0) >> 2];
$12_1 = ($13_1 << 3 | 0) + $18_1 | 0;
HEAP32[($12_1 + 4 | 0) >> 2] = $2_1;
HEAP32[($0_1 + 5124 | 0) >> 2] = $13_1 + 1 | 0;
HEAP32[$12_1 >> 2] = 65760;
HEAP32[($6_1 + 108 | 0) >> 2] = 0;
HEAP32[($6_1 + 100 | 0) >> 2] = $2_1;
HEAP32[($6_1 + 104 | 0) >> 2] = $1_1 - $9_1 | 0;
$8_1 = $6_1 + 100 | 0;
$2_1 = HEAP32[($0_1 + 4996 | 0) >> 2];
$4_1 = __wasm_nearest_f64(HEAPF64[($2_1 + 480 | 0) >> 3] / HEAPF64[($2_1 + 424 | 0) >> 3] * 100.0);
label$35 : {
if (Math_abs($4_1) < 9223372036854775808.0) {
$7_1 = $4_1;
if (Math_abs($4_1) >= 1.0) {
if ($7_1 > 0.0) {
$4_1 = Math_min(Math_floor($7_1 * 2.3283064365386963e-10), 4294967295.0)
} else {
$4_1 = Math_ceil(($7_1 - +(~~$7_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)
}
$5_1 = ~~$4_1 >>> 0;
} else {
$5_1 = 0
}
$1_1 = ~~$7_1 >>> 0;
break label$35;
}
$5_1 = -2147483648;
$1_1 = 0;
}
$20($8_1, $1_1, $5_1);
$2_1 = HEAP32[($6_1 + 108 | 0) >> 2] + 1 | 0;
$1_1 = HEAP32[($6_1 + 104 | 0) >> 2];
$9_1 = $1_1 - 1 | 0;
$9_1 = $2_1 >>> 0 < $9_1 >>> 0 ? $2_1 : $9_1;
$2_1 = $9_1 + HEAP32[($6_1 + 100 | 0) >> 2] | 0;
if (($1_1 | 0) != ($9_1 | 0)) {
HEAP8[$2_1 >> 0] = 0
}
$13_1 = HEAP32[($0_1 + 5124 | 0) >> 2];
$12_1 = ($13_1 << 3 | 0) + $18_1 | 0;
HEAP32[($12_1 + 4 | 0) >> 2] = $2_1;
HEAP32[($0_1 + 5124 | 0) >> 2] = $13_1 + 1 | 0;
HEAP32[$12_1 >> 2] = 65746;
HEAP32[($6_1 + 108 | 0) >> 2] = 0;
HEAP32[($6_1 + 100 | 0) >> 2] = $2_1;
HEAP32[($6_1 + 104 | 0) >> 2] = $1_1 - $9_1 | 0;
$8_1 = $6_1 + 100 | 0;
$2_1 = HEAP32[($0_1 + 4996 | 0) >> 2];
$11_1 = HEAPF64[($2_1 + 488 | 0) >> 3];
$4_1 = $11_1 * 1.0e3;
$14_1 = Math_floor($4_1);
label$39 : {
if ($4_1 - $14_1 != .5) {
$4_1 = __wasm_nearest_f64($4_1);
break label$39;
}
$7_1 = Math_ceil($4_1);
$15_1 = __wasm_nearest_f64($4_1);
$10_1 = $11_1 * 134217729.0;
$10_1 = $10_1 - ($10_1 - $11_1);
$4_1 = ($11_1 - $10_1) * 1.0e3 + ($10_1 * 1.0e3 - $4_1);
$4_1 = $4_1 > 0.0 ? $7_1 : $4_1 < 0.0 ? $14_1 : $15_1;
}
$4_1 = __wasm_nearest_f64($4_1 / 1.0e3 / HEAPF64[($2_1 + 424 | 0) >> 3] * 100.0);
label$38 : {
if (Math_abs($4_1) < 9223372036854775808.0) {
$7_1 = $4_1;
if (Math_abs($4_1) >= 1.0) {
if ($7_1 > 0.0) {
$4_1 = Math_min(Math_floor($7_1 * 2.3283064365386963e-10), 4294967295.0)
} else {
$4_1 = Math_ceil(($7_1 - +(~~$7_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)
}
$5_1 = ~~$4_1 >>> 0;
} else {
$5_1 = 0
}
$1_1 = ~~$7_1 >>> 0;
break label$38;
}
$5_1 = -2147483648;
$1_1 = 0;
}
$20($8_1, $1_1, $5_1);
}
if ((HEAP32[($0_1 + 4876 | 0) >> 2] | 0) == (1 | 0)) {
$2_1 = HEAP32[($6_1 + 108 | 0) >> 2] + 1 | 0;
$1_1 = HEAP32[($6_1 + 104 | 0) >> 2];
$9_1 = $1_1 - 1 | 0;
$9_1 = $2_1 >>> 0 < $9_1 >>> 0 ? $2_1 : $9_1;
$2_1 = $9_1 + HEAP32[($6_1 + 100 | 0) >> 2] | 0;
$11_1 = HEAPF64[($0_1 + 480 | 0) >> 3];
if (($1_1 | 0) != ($9_1 | 0)) {
HEAP8[$2_1 >> 0] = 0
}
$13_1 = HEAP32[($0_1 + 5124 | 0) >> 2];
HEAP32[($0_1 + 5124 | 0) >> 2] = $13_1 + 1 | 0;
$13_1 = ($13_1 << 3 | 0) + $18_1 | 0;
HEAP32[($13_1 + 4 | 0) >> 2] = $2_1;
HEAP32[$13_1 >> 2] = 66674;
HEAP32[($6_1 + 108 | 0) >> 2] = 0;
HEAP32[($6_1 + 100 | 0) >> 2] = $2_1;
HEAP32[($6_1 + 104 | 0) >> 2] = $1_1 - $9_1 | 0;
$1_1 = $6_1 + 100 | 0;
$4_1 = $11_1 * 1.0e3;
$14_1 = Math_floor($4_1);
label$44 : {
if ($4_1 - $14_1 != .5) {
$4_1 = __wasm_nearest_f64($4_1);
break label$44;
}
$7_1 = Math_ceil($4_1);
$15_1 = __wasm_nearest_f64($4_1);
$10_1 = $11_1 * 134217729.0;
$10_1 = $10_1 - ($10_1 - $11_1);
$4_1 = ($11_1 - $10_1) * 1.0e3 + ($10_1 * 1.0e3 - $4_1);
$4_1 = $4_1 > 0.0 ? $7_1 : $4_1 < 0.0 ? $14_1 : $15_1;
}
$21($1_1, $4_1 / 1.0e3, 3);
$2_1 = HEAP32[($6_1 + 108 | 0) >> 2] + 1 | 0;
$1_1 = HEAP32[($6_1 + 104 | 0) >> 2];
$9_1 = $1_1 - 1 | 0;
$9_1 = $2_1 >>> 0 < $9_1 >>> 0 ? $2_1 : $9_1;
$2_1 = $9_1 + HEAP32[($6_1 + 100 | 0) >> 2] | 0;
$11_1 = HEAPF64[($0_1 + 472 | 0) >> 3];
if (($1_1 | 0) != ($9_1 | 0)) {
HEAP8[$2_1 >> 0] = 0
}
$13_1 = HEAP32[($0_1 + 5124 | 0) >> 2];
HEAP32[($0_1 + 5124 | 0) >> 2] = $13_1 + 1 | 0;
$13_1 = ($13_1 << 3 | 0) + $18_1 | 0;
HEAP32[($13_1 + 4 | 0) >> 2] = $2_1;
HEAP32[$13_1 >> 2] = 66764;
HEAP32[($6_1 + 108 | 0) >> 2] = 0;
HEAP32[($6_1 + 100 | 0) >> 2] = $2_1;
HEAP32[($6_1 + 104 | 0) >> 2] = $1_1 - $9_1 | 0;
$1_1 = $6_1 + 100 | 0;
$4_1 = $11_1 * 1.0e3;
$14_1 = Math_floor($4_1);
label$47 : {
if ($4_1 - $14_1 != .5) {
$4_1 = __wasm_nearest_f64($4_1);
break label$47;
}
$7_1 = Math_ceil($4_1);
$15_1 = __wasm_nearest_f64($4_1);
$10_1 = $11_1 * 134217729.0;
$10_1 = $10_1 - ($10_1 - $11_1);
$4_1 = ($11_1 - $10_1) * 1.0e3 + ($10_1 * 1.0e3 - $4_1);
$4_1 = $4_1 > 0.0 ? $7_1 : $4_1 < 0.0 ? $14_1 : $15_1;
}
$21($1_1, $4_1 / 1.0e3, 3);
}
$2_1 = 0;
$13_1 = 0;
$1_1 = HEAP32[($0_1 + 4884 | 0) >> 2];
if (($1_1 | 0) >= (0 | 0)) {
$13_1 = HEAP32[(HEAP32[($0_1 + 1224 | 0) >> 2] + ($1_1 << 2 | 0) | 0) >> 2]
}
$9_1 = HEAP32[($0_1 + 4872 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 4876 | 0) >> 2];
label$50 : {
if (($1_1 | 0) == (15 | 0)) {
break label$50
}
$2_1 = HEAP32[($0_1 + 516 | 0) >> 2];
if (!$1_1) {
break label$50
}
label$51 : while (1) {
$2_1 = ($65($2_1) + $2_1 | 0) + 1 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue label$51
}
break label$51;
};
}
$18_1 = HEAP32[($0_1 + 64 | 0) >> 2];
$12_1 = HEAP32[($0_1 + 68 | 0) >> 2];
$4_1 = HEAPF64[($0_1 + 4976 | 0) >> 3];
$11_1 = HEAPF64[($0_1 + 4968 | 0) >> 3];
$14_1 = HEAPF64[($0_1 + 4960 | 0) >> 3];
$10_1 = HEAPF64[($0_1 + 4952 | 0) >> 3];
$15_1 = HEAPF64[($0_1 + 4944 | 0) >> 3];
$7_1 = HEAPF64[($0_1 + 4936 | 0) >> 3];
$1_1 = HEAP32[($0_1 + 4888 | 0) >> 2];
$16_1 = HEAP32[($0_1 + 5020 | 0) >> 2];
HEAP32[($3_1 + 80 | 0) >> 2] = $9_1 ? 0 : HEAP32[($0_1 + 4892 | 0) >> 2];
HEAP32[($3_1 + 76 | 0) >> 2] = $18_1;
HEAP32[($3_1 + 72 | 0) >> 2] = $12_1;
HEAPF64[($3_1 + 64 | 0) >> 3] = $4_1;
HEAPF64[($3_1 + 56 | 0) >> 3] = $11_1;
HEAPF64[($3_1 + 48 | 0) >> 3] = $14_1;
HEAPF64[($3_1 + 40 | 0) >> 3] = $10_1;
HEAPF64[($3_1 + 32 | 0) >> 3] = $15_1;
HEAPF64[($3_1 + 24 | 0) >> 3] = $7_1;
HEAP32[($3_1 + 16 | 0) >> 2] = $1_1;
HEAP32[$3_1 >> 2] = $9_1;
$17_1 = HEAP32[($0_1 + 1220 | 0) >> 2];
$19_1 = HEAP32[($0_1 + 1224 | 0) >> 2];
$5_1 = HEAP32[($0_1 + 4988 | 0) >> 2];
$8_1 = HEAP32[($0_1 + 4984 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 5012 | 0) >> 2];
HEAP32[($3_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($3_1 + 12 | 0) >> 2] = $16_1;
HEAP32[($3_1 + 100 | 0) >> 2] = $1_1;
HEAP32[($3_1 + 92 | 0) >> 2] = $8_1;
HEAP32[($3_1 + 96 | 0) >> 2] = $5_1;
HEAP32[($3_1 + 84 | 0) >> 2] = $17_1;
HEAP32[($3_1 + 88 | 0) >> 2] = $19_1;
HEAP32[($3_1 + 4 | 0) >> 2] = $13_1;
$61($0_1 + 5160 | 0, $3_1, 104);
HEAP32[($0_1 + 4864 | 0) >> 2] = 1;
global$0 = $6_1 + 160 | 0;
}

function $18($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0;
label$1 : {
if (!HEAPU8[$1_1 >> 0]) {
break label$1
}
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
label$2 : {
if (!$3_1) {
break label$2
}
$13_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $13_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $13_1 >>> 0) {
break label$2
}
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 32;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$13_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
label$3 : while (1) {
label$4 : {
$3_1 = HEAPU8[$1_1 >> 0];
if (($3_1 | 0) != (123 | 0)) {
if (!$3_1) {
break label$4
}
$5_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$4_1 = $5_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $4_1;
$1_1 = $1_1 + 1 | 0;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $4_1 >>> 0) {
continue label$3
}
HEAP8[($5_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $3_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
continue label$3;
}
label$6 : {
label$7 : {
label$8 : {
label$9 : {
label$10 : {
label$11 : {
label$12 : {
$4_1 = HEAPU8[($1_1 + 1 | 0) >> 0];
switch ($4_1 - 112 | 0 | 0) {
case 0:
break label$11;
case 3:
break label$12;
default:
break label$8;
};
}
label$13 : {
$3_1 = HEAPU8[($1_1 + 2 | 0) >> 0];
switch ($3_1 - 105 | 0 | 0) {
case 0:
break label$10;
case 6:
break label$13;
default:
break label$9;
};
}
if ((HEAPU8[($1_1 + 3 | 0) >> 0] | 0) != (117 | 0)) {
break label$9
}
if ((HEAPU8[($1_1 + 4 | 0) >> 0] | 0) != (110 | 0)) {
break label$9
}
if ((HEAPU8[($1_1 + 5 | 0) >> 0] | 0) != (100 | 0)) {
break label$9
}
if ((HEAPU8[($1_1 + 6 | 0) >> 0] | 0) != (115 | 0)) {
break label$9
}
if ((HEAPU8[($1_1 + 7 | 0) >> 0] | 0) != (125 | 0)) {
break label$9
}
$1_1 = $1_1 + 8 | 0;
$8_1 = HEAP32[$2_1 >> 2];
if ((HEAP32[($8_1 + 68 | 0) >> 2] | 0) <= (0 | 0)) {
continue label$3
}
$10_1 = $8_1 + 524 | 0;
$11_1 = 0;
$9_1 = 0;
$7_1 = 0;
$12_1 = 0;
label$14 : while (1) {
$3_1 = HEAP32[($2_1 + 12 | 0) >> 2];
$5_1 = HEAP32[($2_1 + 8 | 0) >> 2];
$4_1 = $11_1;
$6_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $3_1 >>> $6_1 | 0
} else {
$5_1 = (((1 << $6_1 | 0) - 1 | 0) & $3_1 | 0) << (32 - $6_1 | 0) | 0 | ($5_1 >>> $6_1 | 0) | 0
}
label$15 : {
if (!($5_1 & 1 | 0)) {
break label$15
}
label$16 : {
if (!$12_1) {
break label$16
}
$3_1 = HEAP32[($2_1 + 16 | 0) >> 2];
$4_1 = HEAPU8[$3_1 >> 0];
if (!$4_1) {
break label$16
}
$3_1 = $3_1 + 1 | 0;
label$17 : while (1) {
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$5_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $5_1;
if ($5_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $4_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$4_1 = HEAPU8[$3_1 >> 0];
$3_1 = $3_1 + 1 | 0;
if ($4_1) {
continue label$17
}
break label$17;
};
}
$4_1 = HEAP32[($2_1 + 20 | 0) >> 2];
$6_1 = $10_1;
label$19 : {
if (!$4_1) {
break label$19
}
$5_1 = $11_1 << 3 | 0;
$4_1 = $5_1 + $4_1 | 0;
$20($0_1, HEAP32[$4_1 >> 2], HEAP32[($4_1 + 4 | 0) >> 2]);
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 32;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$4_1 = HEAP32[($2_1 + 20 | 0) >> 2];
$6_1 = $10_1;
if (!$4_1) {
break label$19
}
$4_1 = $4_1 + $5_1 | 0;
$6_1 = ((HEAP32[$4_1 >> 2] | 0) == (1 | 0) & !HEAP32[($4_1 + 4 | 0) >> 2] | 0 ? 528 : 532) + $8_1 | 0;
}
$3_1 = HEAP32[$6_1 >> 2];
if ($11_1 | $9_1 | 0) {
$4_1 = $7_1;
label$22 : while (1) {
$3_1 = ($65($3_1) + $3_1 | 0) + 1 | 0;
$4_1 = $4_1 + 1 | 0;
if ($4_1) {
continue label$22
}
break label$22;
};
}
$12_1 = $12_1 + 1 | 0;
$4_1 = HEAPU8[$3_1 >> 0];
if (!$4_1) {
break label$15
}
$3_1 = $3_1 + 1 | 0;
label$23 : while (1) {
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$5_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $5_1;
if ($5_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $4_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$4_1 = HEAPU8[$3_1 >> 0];
$3_1 = $3_1 + 1 | 0;
if ($4_1) {
continue label$23
}
break label$23;
};
}
$7_1 = $7_1 - 1 | 0;
$3_1 = 1;
$6_1 = $11_1 + $3_1 | 0;
$5_1 = $9_1;
$5_1 = $3_1 >>> 0 > $6_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$11_1 = $6_1;
$3_1 = $6_1;
$9_1 = $5_1;
$5_1 = HEAP32[($8_1 + 68 | 0) >> 2];
$4_1 = $5_1 >> 31 | 0;
if ($3_1 >>> 0 < $5_1 >>> 0 & ($4_1 | 0) >= ($9_1 | 0) | 0 | ($4_1 | 0) > ($9_1 | 0) | 0) {
continue label$14
}
break label$14;
};
continue label$3;
}
if ((HEAPU8[($1_1 + 2 | 0) >> 0] | 0) != (101 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 3 | 0) >> 0] | 0) != (114 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 4 | 0) >> 0] | 0) != (99 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 5 | 0) >> 0] | 0) != (101 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 6 | 0) >> 0] | 0) != (110 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 7 | 0) >> 0] | 0) != (116 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 8 | 0) >> 0] | 0) != (125 | 0)) {
break label$7
}
$20($0_1, HEAP32[($2_1 + 24 | 0) >> 2], HEAP32[($2_1 + 28 | 0) >> 2]);
$1_1 = $1_1 + 9 | 0;
continue label$3;
}
if ((HEAPU8[($1_1 + 3 | 0) >> 0] | 0) != (116 | 0)) {
break label$9
}
if ((HEAPU8[($1_1 + 4 | 0) >> 0] | 0) != (101 | 0)) {
break label$9
}
if ((HEAPU8[($1_1 + 5 | 0) >> 0] | 0) != (115 | 0)) {
break label$9
}
if ((HEAPU8[($1_1 + 6 | 0) >> 0] | 0) != (125 | 0)) {
break label$9
}
$1_1 = $1_1 + 7 | 0;
$9_1 = HEAP32[($2_1 + 36 | 0) >> 2];
if (!$9_1) {
continue label$3
}
$10_1 = HEAP32[($2_1 + 32 | 0) >> 2];
if ((HEAP32[$10_1 >> 2] | 0) <= (0 | 0)) {
continue label$3
}
$11_1 = $10_1 + 4 | 0;
$12_1 = $10_1 + 5 | 0;
$7_1 = 0;
$8_1 = 0;
label$25 : while (1) {
label$26 : {
if (!(($9_1 >>> $7_1 | 0) & 1 | 0)) {
break label$26
}
$3_1 = $8_1 ? 68039 : 68041;
$4_1 = HEAPU8[$3_1 >> 0];
if ($4_1) {
$3_1 = $3_1 + 1 | 0;
label$28 : while (1) {
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$5_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $5_1;
if ($5_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $4_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$4_1 = HEAPU8[$3_1 >> 0];
$3_1 = $3_1 + 1 | 0;
if ($4_1) {
continue label$28
}
break label$28;
};
}
$8_1 = $8_1 + 1 | 0;
$4_1 = HEAPU8[(($7_1 << 6 | 0) + $11_1 | 0) >> 0];
if (!$4_1) {
break label$26
}
$3_1 = $12_1;
label$30 : while (1) {
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$5_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $5_1;
if ($5_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $4_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$4_1 = HEAPU8[$3_1 >> 0];
$3_1 = $3_1 + 1 | 0;
if ($4_1) {
continue label$30
}
break label$30;
};
}
$12_1 = $12_1 - -64 | 0;
$7_1 = $7_1 + 1 | 0;
if (($7_1 | 0) < (HEAP32[$10_1 >> 2] | 0)) {
continue label$25
}
break label$25;
};
continue label$3;
}
if (!HEAP32[($2_1 + 44 | 0) >> 2]) {
break label$7
}
if (($3_1 | 0) != (116 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 3 | 0) >> 0] | 0) != (97 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 4 | 0) >> 0] | 0) != (116 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 5 | 0) >> 0] | 0) != (101 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 6 | 0) >> 0] | 0) != (125 | 0)) {
break label$7
}
$1_1 = $1_1 + 7 | 0;
$3_1 = HEAP32[($2_1 + 40 | 0) >> 2];
$4_1 = HEAPU8[$3_1 >> 0];
if (!$4_1) {
continue label$3
}
$3_1 = $3_1 + 1 | 0;
label$32 : while (1) {
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$5_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $5_1;
if ($5_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $4_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$4_1 = HEAPU8[$3_1 >> 0];
$3_1 = $3_1 + 1 | 0;
if ($4_1) {
continue label$32
}
break label$32;
};
continue label$3;
}
$3_1 = HEAP32[($2_1 + 44 | 0) >> 2];
if (!$3_1) {
break label$7
}
if (($4_1 | 0) != (119 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 2 | 0) >> 0] | 0) != (104 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 3 | 0) >> 0] | 0) != (121 | 0)) {
break label$7
}
if ((HEAPU8[($1_1 + 4 | 0) >> 0] | 0) != (125 | 0)) {
break label$7
}
label$34 : while (1) {
$5_1 = 32;
$4_1 = HEAPU8[$3_1 >> 0];
if (($4_1 | 0) != (95 | 0)) {
if (!$4_1) {
break label$6
}
$5_1 = $4_1;
}
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$4_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $4_1;
if ($4_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $5_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$3_1 = $3_1 + 1 | 0;
continue label$34;
};
}
$1_1 = $1_1 + 1 | 0;
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $3_1 >>> 0) {
continue label$3
}
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 123;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
continue label$3;
}
$1_1 = $1_1 + 5 | 0;
continue label$3;
}
break label$3;
};
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $13_1 >>> 0) {
break label$1
}
$0_1 = $13_1 + HEAP32[$0_1 >> 2] | 0;
$1_1 = HEAPU8[$0_1 >> 0];
if ((($1_1 - 97 | 0) & 255 | 0) >>> 0 > 25 >>> 0) {
break label$1
}
HEAP8[$0_1 >> 0] = $1_1 - 32 | 0;
}
}

function $19($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1) {
var $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
if ($4_1 | $5_1 | 0) {
$7_1 = HEAP32[($0_1 + 8 | 0) >> 2] + 1 | 0;
$8_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$9_1 = $8_1 - 1 | 0;
$9_1 = $7_1 >>> 0 < $9_1 >>> 0 ? $7_1 : $9_1;
$7_1 = $9_1 + HEAP32[$0_1 >> 2] | 0;
if (($8_1 | 0) != ($9_1 | 0)) {
HEAP8[$7_1 >> 0] = 0
}
HEAP32[$0_1 >> 2] = $7_1;
HEAP32[($0_1 + 8 | 0) >> 2] = 0;
HEAP32[($0_1 + 4 | 0) >> 2] = $8_1 - $9_1 | 0;
$8_1 = HEAP32[($1_1 + 108 | 0) >> 2];
HEAP32[($1_1 + 108 | 0) >> 2] = $8_1 + 1 | 0;
$1_1 = ($8_1 << 3 | 0) + $1_1 | 0;
HEAP32[($1_1 + 12 | 0) >> 2] = $7_1;
HEAP32[($1_1 + 8 | 0) >> 2] = $2_1;
}
if ((HEAP32[($3_1 + 68 | 0) >> 2] | 0) > (0 | 0)) {
$2_1 = 0;
label$4 : while (1) {
$7_1 = $4_1;
$1_1 = $10_1;
$8_1 = $1_1 & 31 | 0;
if (($1_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$1_1 = $5_1 >>> $8_1 | 0
} else {
$1_1 = (((1 << $8_1 | 0) - 1 | 0) & $5_1 | 0) << (32 - $8_1 | 0) | 0 | ($7_1 >>> $8_1 | 0) | 0
}
label$5 : {
if (!($1_1 & 1 | 0)) {
break label$5
}
label$6 : {
if (!$12_1) {
break label$6
}
$7_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = $7_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$6
}
HEAP8[($7_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$12_1 = $12_1 + 1 | 0;
if ($6_1) {
$1_1 = ($10_1 << 3 | 0) + $6_1 | 0;
$20($0_1, HEAP32[$1_1 >> 2], HEAP32[($1_1 + 4 | 0) >> 2]);
break label$5;
}
$1_1 = HEAP32[($3_1 + 80 | 0) >> 2];
if ($10_1 | $11_1 | 0) {
$7_1 = $2_1;
label$9 : while (1) {
$1_1 = ($65($1_1) + $1_1 | 0) + 1 | 0;
$7_1 = $7_1 + 1 | 0;
if ($7_1) {
continue label$9
}
break label$9;
};
}
$7_1 = HEAPU8[$1_1 >> 0];
if (!$7_1) {
break label$5
}
$1_1 = $1_1 + 1 | 0;
label$10 : while (1) {
$9_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$8_1 = $9_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $8_1;
if ($8_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($9_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $7_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$7_1 = HEAPU8[$1_1 >> 0];
$1_1 = $1_1 + 1 | 0;
if ($7_1) {
continue label$10
}
break label$10;
};
}
$2_1 = $2_1 - 1 | 0;
$7_1 = $11_1;
$1_1 = 1;
$8_1 = $1_1 + $10_1 | 0;
$10_1 = $8_1;
$11_1 = $1_1 >>> 0 > $8_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$7_1 = HEAP32[($3_1 + 68 | 0) >> 2];
$1_1 = $7_1 >> 31 | 0;
if ($7_1 >>> 0 > $8_1 >>> 0 & ($1_1 | 0) >= ($11_1 | 0) | 0 | ($1_1 | 0) > ($11_1 | 0) | 0) {
continue label$4
}
break label$4;
};
}
}

function $20($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
$4_1 = 0;
if (($4_1 | 0) >= ($2_1 | 0) & 0 | 0 | ($2_1 | 0) < ($4_1 | 0) | 0) {
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 45;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$3_1 = 0;
$2_1 = ($3_1 >>> 0 < $1_1 >>> 0) + $2_1 | 0;
$1_1 = $3_1 - $1_1 | 0;
$2_1 = 0 - $2_1 | 0;
}
$3_1 = 0;
if (($2_1 | 0) == ($3_1 | 0) & $1_1 >>> 0 >= 10 >>> 0 | 0 | $2_1 >>> 0 > $3_1 >>> 0 | 0) {
$20($0_1, __wasm_i64_udiv($1_1, $2_1, 10, 0), i64toi32_i32$HIGH_BITS)
}
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
(wasm2js_i32$0 = $4_1 + HEAP32[$0_1 >> 2] | 0, wasm2js_i32$1 = __wasm_i64_urem($1_1, $2_1, 10, 0) | 48 | 0), HEAP8[wasm2js_i32$0 >> 0] = wasm2js_i32$1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
}

function $21($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0.0, $9_1 = 0;
label$1 : {
if (!$2_1) {
$2_1 = 1;
break label$1;
}
$4_1 = $2_1 & 7 | 0;
label$3 : {
if ($2_1 >>> 0 < 8 >>> 0) {
$2_1 = 1;
break label$3;
}
$3_1 = $2_1 & -8 | 0;
$2_1 = 1;
label$5 : while (1) {
$2_1 = Math_imul($2_1, 1e8);
$3_1 = $3_1 - 8 | 0;
if ($3_1) {
continue label$5
}
break label$5;
};
}
if (!$4_1) {
break label$1
}
label$6 : while (1) {
$2_1 = Math_imul($2_1, 10);
$4_1 = $4_1 - 1 | 0;
if ($4_1) {
continue label$6
}
break label$6;
};
}
if ($1_1 < 0.0) {
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$4_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $4_1;
if ($4_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 45;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$1_1 = -$1_1;
}
if ($1_1 >= 1.0e15) {
label$10 : while (1) {
$7_1 = $7_1 + 1 | 0;
$1_1 = $1_1 / 10.0;
if ($1_1 >= 1.0e15) {
continue label$10
}
break label$10;
}
}
label$11 : {
if (Math_abs($1_1) < 9223372036854775808.0) {
$4_1 = ~~$1_1 >>> 0;
if (Math_abs($1_1) >= 1.0) {
if ($1_1 > 0.0) {
$8_1 = Math_min(Math_floor($1_1 * 2.3283064365386963e-10), 4294967295.0)
} else {
$8_1 = Math_ceil(($1_1 - +(~~$1_1 >>> 0 >>> 0)) * 2.3283064365386963e-10)
}
$3_1 = ~~$8_1 >>> 0;
} else {
$3_1 = 0
}
break label$11;
}
$4_1 = 0;
$3_1 = -2147483648;
}
$9_1 = $3_1;
$6_1 = $4_1;
$1_1 = __wasm_nearest_f64(($1_1 - Math_floor($1_1)) * +($2_1 | 0));
label$13 : {
if (Math_abs($1_1) < 2147483648.0) {
$4_1 = ~~$1_1;
break label$13;
}
$4_1 = -2147483648;
}
$5_1 = ($4_1 | 0) / ($2_1 | 0) | 0;
$3_1 = $5_1 >> 31 | 0;
$6_1 = $6_1 + $5_1 | 0;
$3_1 = $3_1 + $9_1 | 0;
$20($0_1, $6_1, $5_1 >>> 0 > $6_1 >>> 0 ? $3_1 + 1 | 0 : $3_1);
$5_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $5_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($5_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 46;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
label$16 : while (1) {
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$5_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $5_1;
$3_1 = ($2_1 | 0) / (10 | 0) | 0;
$4_1 = ($4_1 | 0) % ($2_1 | 0) | 0;
if ($5_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = (($4_1 | 0) / ($3_1 | 0) | 0) + 48 | 0;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$2_1 = $3_1;
if (($4_1 | 0) % ($2_1 | 0) | 0) {
continue label$16
}
break label$16;
};
if ($7_1) {
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$2_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
if ($2_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 101;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$20($0_1, $7_1, 0);
}
}

function $22($0_1) {
if (!$0_1) {
return 1
}
if (HEAPU8[($0_1 + 1597 | 0) >> 0]) {
return 11
}
HEAP32[($0_1 + 3096 | 0) >> 2] = 0;
HEAP32[($0_1 + 1592 | 0) >> 2] = 0;
HEAP32[($0_1 + 4864 | 0) >> 2] = 0;
$2($0_1, $0_1 + 1600 | 0, HEAP32[($0_1 + 1236 | 0) >> 2], 1);
$2($0_1, $0_1 + 2096 | 0, HEAP32[($0_1 + 1236 | 0) >> 2], 1);
$2($0_1, $0_1 + 2592 | 0, HEAP32[($0_1 + 1236 | 0) >> 2], 1);
HEAPF64[HEAP32[($0_1 + 1556 | 0) >> 2] >> 3] = HEAPF64[($0_1 + 360 | 0) >> 3];
HEAP32[($0_1 + 3088 | 0) >> 2] = 0;
HEAP32[($0_1 + 1560 | 0) >> 2] = 1;
HEAP32[($0_1 + 1564 | 0) >> 2] = 0;
HEAP8[($0_1 + 1596 | 0) >> 0] = 0;
HEAP32[($0_1 + 1568 | 0) >> 2] = 0;
HEAP32[($0_1 + 1572 | 0) >> 2] = 2146435072;
$9($0_1, 0.0);
return 0;
}

function $23($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0.0;
$7_1 = global$0 - 48 | 0;
global$0 = $7_1;
$4_1 = HEAP32[($2_1 + 56 | 0) >> 2] + Math_imul($3_1, 168) | 0;
if ((HEAP32[($4_1 + 4 | 0) >> 2] | 0) > (0 | 0)) {
label$2 : while (1) {
$10_1 = HEAPF64[($2_1 + 424 | 0) >> 3];
$6_1 = $11_1 + HEAP32[($4_1 + 12 | 0) >> 2] | 0;
$8_1 = $6_1 + 16 | 0;
$13_1 = HEAP32[$8_1 >> 2];
$9_1 = HEAP32[($8_1 + 4 | 0) >> 2];
$5_1 = $7_1 + 40 | 0;
HEAP32[$5_1 >> 2] = $13_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $9_1;
$8_1 = $6_1 + 8 | 0;
$13_1 = HEAP32[$8_1 >> 2];
$5_1 = HEAP32[($8_1 + 4 | 0) >> 2];
$9_1 = $7_1 + 32 | 0;
HEAP32[$9_1 >> 2] = $13_1;
HEAP32[($9_1 + 4 | 0) >> 2] = $5_1;
$9_1 = HEAP32[($6_1 + 4 | 0) >> 2];
HEAP32[($7_1 + 24 | 0) >> 2] = HEAP32[$6_1 >> 2];
HEAP32[($7_1 + 28 | 0) >> 2] = $9_1;
$24($0_1, $1_1, $7_1 + 24 | 0, $3_1, $10_1);
$11_1 = $11_1 + 24 | 0;
$12_1 = $12_1 + 1 | 0;
if (($12_1 | 0) < (HEAP32[($4_1 + 4 | 0) >> 2] | 0)) {
continue label$2
}
break label$2;
}
}
label$3 : {
if ((HEAPU8[($4_1 + 64 | 0) >> 0] | 0) != (1 | 0)) {
break label$3
}
$10_1 = HEAPF64[(HEAP32[($0_1 + 264 | 0) >> 2] + (HEAP32[$4_1 >> 2] << 3 | 0) | 0) >> 3];
$11_1 = $4_1 + 16 | 0;
label$4 : {
if (!HEAP32[($0_1 + 60 | 0) >> 2]) {
if (!($10_1 <= HEAPF64[$11_1 >> 3])) {
break label$3
}
$12_1 = HEAP32[($4_1 + 36 | 0) >> 2];
$9_1 = HEAP32[($0_1 + 392 | 0) >> 2];
$5_1 = $9_1 >> 31 | 0;
$6_1 = HEAP32[($4_1 + 28 | 0) >> 2];
$8_1 = HEAP32[($4_1 + 32 | 0) >> 2];
$4_1 = HEAP32[($4_1 + 24 | 0) >> 2];
$6_1 = $6_1 + ($8_1 >>> 0 < $4_1 >>> 0) | 0;
$4_1 = ($8_1 - $4_1 | 0) >>> 0 >= $9_1 >>> 0;
$8_1 = $12_1 - $6_1 | 0;
if ($4_1 & ($5_1 | 0) <= ($8_1 | 0) | 0 | ($5_1 | 0) < ($8_1 | 0) | 0) {
break label$4
}
break label$3;
}
$14_1 = HEAPF64[($4_1 + 16 | 0) >> 3];
if (HEAPF64[($0_1 + 432 | 0) >> 3] >= (+(HEAP32[($4_1 + 24 | 0) >> 2] >>> 0) + +(HEAP32[($4_1 + 28 | 0) >> 2] | 0) * 4294967296.0 - HEAPF64[($4_1 + 112 | 0) >> 3]) * HEAPF64[($0_1 + 632 | 0) >> 3]) {
$10_1 = $58($10_1, HEAPF64[($0_1 + 440 | 0) >> 3])
}
if (!($10_1 <= $14_1)) {
break label$3
}
}
$10_1 = HEAPF64[($2_1 + 424 | 0) >> 3];
$4_1 = $11_1 + 16 | 0;
$2_1 = HEAP32[$4_1 >> 2];
$5_1 = HEAP32[($4_1 + 4 | 0) >> 2];
$6_1 = $7_1 + 16 | 0;
HEAP32[$6_1 >> 2] = $2_1;
HEAP32[($6_1 + 4 | 0) >> 2] = $5_1;
$4_1 = $11_1 + 8 | 0;
$2_1 = HEAP32[$4_1 >> 2];
$6_1 = HEAP32[($4_1 + 4 | 0) >> 2];
$5_1 = $7_1 + 8 | 0;
HEAP32[$5_1 >> 2] = $2_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $6_1;
$5_1 = HEAP32[($11_1 + 4 | 0) >> 2];
HEAP32[$7_1 >> 2] = HEAP32[$11_1 >> 2];
HEAP32[($7_1 + 4 | 0) >> 2] = $5_1;
$24($0_1, $1_1, $7_1, $3_1, $10_1);
}
global$0 = $7_1 + 48 | 0;
}

function $24($0_1, $1_1, $2_1, $3_1, $4_1) {
var $5_1 = 0.0, $6_1 = 0.0, $7_1 = 0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0, $13_1 = 0.0, $14_1 = 0.0, $15_1 = 0.0, $16_1 = 0, $17_1 = 0.0, $18_1 = 0.0;
$8_1 = HEAP32[($2_1 + 16 | 0) >> 2];
$12_1 = HEAP32[($2_1 + 20 | 0) >> 2];
$9_1 = +(HEAP32[($0_1 + 96 | 0) >> 2] | 0);
$10_1 = +(HEAP32[($0_1 + 100 | 0) >> 2] | 0) * .5;
$13_1 = +(HEAP32[($0_1 + 84 | 0) >> 2] | 0);
$6_1 = ((+(HEAP32[($2_1 + 8 | 0) >> 2] >>> 0) + +(HEAP32[($2_1 + 12 | 0) >> 2] | 0) * 4294967296.0 + -.5) * $9_1 + $10_1) / $13_1;
$5_1 = $6_1 * 1.0e3;
$14_1 = Math_floor($5_1);
label$1 : {
if ($5_1 - $14_1 != .5) {
$5_1 = __wasm_nearest_f64($5_1);
break label$1;
}
$17_1 = Math_ceil($5_1);
$15_1 = $14_1;
$18_1 = __wasm_nearest_f64($5_1);
$14_1 = $6_1 * 134217729.0;
$14_1 = $14_1 - ($14_1 - $6_1);
$5_1 = ($6_1 - $14_1) * 1.0e3 + ($14_1 * 1.0e3 - $5_1);
$5_1 = $5_1 > 0.0 ? $17_1 : $5_1 < 0.0 ? $15_1 : $18_1;
}
$14_1 = HEAPF64[$2_1 >> 3];
$5_1 = $59($5_1 / 1.0e3, 0.0);
$2_1 = HEAP32[($1_1 + 20 | 0) >> 2];
HEAP32[($1_1 + 20 | 0) >> 2] = $2_1 + 1 | 0;
$11_1 = $2_1 << 5 | 0;
$7_1 = HEAP32[($1_1 + 140 | 0) >> 2];
$9_1 = ((+($8_1 >>> 0) + +($12_1 | 0) * 4294967296.0 + -.5) * $9_1 + $10_1) / $13_1;
$6_1 = $9_1 * 1.0e3;
$10_1 = Math_floor($6_1);
label$3 : {
if ($6_1 - $10_1 != .5) {
$6_1 = __wasm_nearest_f64($6_1);
break label$3;
}
$15_1 = Math_ceil($6_1);
$17_1 = __wasm_nearest_f64($6_1);
$13_1 = $9_1 * 134217729.0;
$13_1 = $13_1 - ($13_1 - $9_1);
$6_1 = ($9_1 - $13_1) * 1.0e3 + ($13_1 * 1.0e3 - $6_1);
$6_1 = $6_1 > 0.0 ? $15_1 : $6_1 < 0.0 ? $10_1 : $17_1;
}
$9_1 = $6_1 / 1.0e3;
if ($9_1 > $4_1) {
$6_1 = $58($5_1, $4_1);
$5_1 = $6_1 * 1.0e3;
$9_1 = Math_floor($5_1);
label$6 : {
if ($5_1 - $9_1 != .5) {
$6_1 = __wasm_nearest_f64($5_1);
break label$6;
}
$15_1 = Math_ceil($5_1);
$13_1 = __wasm_nearest_f64($5_1);
$10_1 = $6_1 * 134217729.0;
$10_1 = $10_1 - ($10_1 - $6_1);
$5_1 = ($6_1 - $10_1) * 1.0e3 + ($10_1 * 1.0e3 - $5_1);
$6_1 = $5_1 > 0.0 ? $15_1 : $5_1 < 0.0 ? $9_1 : $13_1;
}
$5_1 = $4_1 * 1.0e3;
$9_1 = Math_floor($5_1);
label$8 : {
if ($5_1 - $9_1 != .5) {
$4_1 = __wasm_nearest_f64($5_1);
break label$8;
}
$15_1 = Math_ceil($5_1);
$13_1 = __wasm_nearest_f64($5_1);
$10_1 = $4_1 * 134217729.0;
$10_1 = $10_1 - ($10_1 - $4_1);
$5_1 = ($4_1 - $10_1) * 1.0e3 + ($10_1 * 1.0e3 - $5_1);
$4_1 = $5_1 > 0.0 ? $15_1 : $5_1 < 0.0 ? $9_1 : $13_1;
}
$9_1 = $4_1 / 1.0e3;
$5_1 = $6_1 / 1.0e3;
}
$12_1 = $7_1 + $11_1 | 0;
label$10 : {
if (($2_1 | 0) <= (0 | 0)) {
$8_1 = $12_1;
break label$10;
}
label$12 : while (1) {
$8_1 = $12_1 - 32 | 0;
$6_1 = HEAPF64[$8_1 >> 3];
if (!($5_1 <= $6_1)) {
$8_1 = $12_1;
break label$10;
}
$7_1 = HEAP32[($0_1 + 80 | 0) >> 2];
$2_1 = $7_1;
$11_1 = HEAP32[($12_1 - 8 | 0) >> 2];
if ($11_1) {
$2_1 = $7_1;
label$15 : while (1) {
$2_1 = ($65($2_1) + $2_1 | 0) + 1 | 0;
$11_1 = $11_1 - 1 | 0;
if ($11_1) {
continue label$15
}
break label$15;
};
}
label$16 : {
if ($5_1 != $6_1) {
break label$16
}
if ($3_1) {
$11_1 = $3_1;
label$18 : while (1) {
$7_1 = ($65($7_1) + $7_1 | 0) + 1 | 0;
$11_1 = $11_1 - 1 | 0;
if ($11_1) {
continue label$18
}
break label$18;
};
}
if (($64($2_1, $7_1) | 0) > (0 | 0)) {
break label$16
}
$8_1 = $12_1;
break label$10;
}
$7_1 = HEAP32[($8_1 + 4 | 0) >> 2];
HEAP32[$12_1 >> 2] = HEAP32[$8_1 >> 2];
HEAP32[($12_1 + 4 | 0) >> 2] = $7_1;
$2_1 = $8_1 + 24 | 0;
$16_1 = HEAP32[$2_1 >> 2];
$11_1 = HEAP32[($2_1 + 4 | 0) >> 2];
$7_1 = $12_1 + 24 | 0;
HEAP32[$7_1 >> 2] = $16_1;
HEAP32[($7_1 + 4 | 0) >> 2] = $11_1;
$2_1 = $8_1 + 16 | 0;
$16_1 = HEAP32[$2_1 >> 2];
$7_1 = HEAP32[($2_1 + 4 | 0) >> 2];
$11_1 = $12_1 + 16 | 0;
HEAP32[$11_1 >> 2] = $16_1;
HEAP32[($11_1 + 4 | 0) >> 2] = $7_1;
$2_1 = $8_1 + 8 | 0;
$16_1 = HEAP32[$2_1 >> 2];
$11_1 = HEAP32[($2_1 + 4 | 0) >> 2];
$7_1 = $12_1 + 8 | 0;
HEAP32[$7_1 >> 2] = $16_1;
HEAP32[($7_1 + 4 | 0) >> 2] = $11_1;
$12_1 = $8_1;
if (HEAP32[($1_1 + 140 | 0) >> 2] >>> 0 < $8_1 >>> 0) {
continue label$12
}
break label$12;
};
}
HEAP32[($8_1 + 24 | 0) >> 2] = $3_1;
HEAPF64[($8_1 + 16 | 0) >> 3] = $14_1;
HEAPF64[($8_1 + 8 | 0) >> 3] = $9_1;
HEAPF64[$8_1 >> 3] = $5_1;
}

function $25($0_1, $1_1, $2_1, $3_1, $4_1) {
var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
label$1 : {
if (!$4_1) {
break label$1
}
$5_1 = HEAP32[($0_1 + 8 | 0) >> 2] + 1 | 0;
$6_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$7_1 = $6_1 - 1 | 0;
$7_1 = $5_1 >>> 0 < $7_1 >>> 0 ? $5_1 : $7_1;
$5_1 = $7_1 + HEAP32[$0_1 >> 2] | 0;
if (($6_1 | 0) != ($7_1 | 0)) {
HEAP8[$5_1 >> 0] = 0
}
HEAP32[$0_1 >> 2] = $5_1;
HEAP32[($0_1 + 8 | 0) >> 2] = 0;
HEAP32[($0_1 + 4 | 0) >> 2] = $6_1 - $7_1 | 0;
$6_1 = HEAP32[($1_1 + 108 | 0) >> 2];
HEAP32[($1_1 + 108 | 0) >> 2] = $6_1 + 1 | 0;
$1_1 = ($6_1 << 3 | 0) + $1_1 | 0;
HEAP32[($1_1 + 12 | 0) >> 2] = $5_1;
HEAP32[($1_1 + 8 | 0) >> 2] = $2_1;
if ((HEAP32[$3_1 >> 2] | 0) <= (0 | 0)) {
break label$1
}
$10_1 = $3_1 + 4 | 0;
$8_1 = $3_1 + 5 | 0;
$2_1 = 0;
label$3 : while (1) {
label$4 : {
if (!(($4_1 >>> $2_1 | 0) & 1 | 0)) {
break label$4
}
$1_1 = $9_1 ? 68026 : 68041;
$5_1 = HEAPU8[$1_1 >> 0];
if ($5_1) {
$1_1 = $1_1 + 1 | 0;
label$6 : while (1) {
$7_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$6_1 = $7_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $6_1;
if ($6_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($7_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $5_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$5_1 = HEAPU8[$1_1 >> 0];
$1_1 = $1_1 + 1 | 0;
if ($5_1) {
continue label$6
}
break label$6;
};
}
$9_1 = $9_1 + 1 | 0;
$5_1 = HEAPU8[(($2_1 << 6 | 0) + $10_1 | 0) >> 0];
if (!$5_1) {
break label$4
}
$1_1 = $8_1;
label$8 : while (1) {
$7_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$6_1 = $7_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $6_1;
if ($6_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($7_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $5_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$5_1 = HEAPU8[$1_1 >> 0];
$1_1 = $1_1 + 1 | 0;
if ($5_1) {
continue label$8
}
break label$8;
};
}
$8_1 = $8_1 - -64 | 0;
$2_1 = $2_1 + 1 | 0;
if (($2_1 | 0) < (HEAP32[$3_1 >> 2] | 0)) {
continue label$3
}
break label$3;
};
}
}

function $26($0_1, $1_1, $2_1) {
$0_1 = $0_1 | 0;
$1_1 = $1_1 | 0;
$2_1 = $2_1 | 0;
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
$3_1 = global$0 + -64 | 0;
global$0 = $3_1;
label$1 : {
if (!HEAP32[$1_1 >> 2]) {
HEAP32[($1_1 + 48 | 0) >> 2] = HEAP32[(HEAP32[($0_1 + 1220 | 0) >> 2] + (HEAP32[($1_1 + 40 | 0) >> 2] << 2 | 0) | 0) >> 2];
break label$1;
}
$6_1 = HEAP32[($1_1 + 52 | 0) >> 2];
HEAP32[($0_1 + 5132 | 0) >> 2] = 0;
HEAP32[($0_1 + 5136 | 0) >> 2] = 0;
HEAP32[($0_1 + 5128 | 0) >> 2] = $0_1 + 5024 | 0;
HEAP32[($0_1 + 5120 | 0) >> 2] = 0;
HEAP32[($0_1 + 5124 | 0) >> 2] = 0;
$4_1 = $0_1 + 5140 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
HEAP32[($0_1 + 5152 | 0) >> 2] = 0;
HEAP32[($0_1 + 5156 | 0) >> 2] = 2146959360;
$5_1 = HEAP32[($0_1 + 5016 | 0) >> 2];
HEAP32[($0_1 + 5020 | 0) >> 2] = $5_1;
$7_1 = (HEAP32[($0_1 + 640 | 0) >> 2] + Math_imul(HEAP32[($0_1 + 68 | 0) >> 2], 96) | 0) + 2496 | 0;
if ($7_1) {
HEAP8[$5_1 >> 0] = 0
}
$4_1 = $3_1 + 8 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $3_1 + 16 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $3_1 + 24 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
$4_1 = $3_1 + 32 | 0;
HEAP32[$4_1 >> 2] = 0;
HEAP32[($4_1 + 4 | 0) >> 2] = 0;
HEAP32[$3_1 >> 2] = 0;
HEAP32[($3_1 + 4 | 0) >> 2] = 0;
HEAP32[($3_1 + 60 | 0) >> 2] = 0;
HEAP32[($3_1 + 56 | 0) >> 2] = $7_1;
HEAP32[($3_1 + 52 | 0) >> 2] = $5_1;
HEAP32[$3_1 >> 2] = $0_1;
$7_1 = HEAP32[(($2_1 ? 596 : 592) + $0_1 | 0) >> 2];
$5_1 = HEAP32[($0_1 + 536 | 0) >> 2];
if ($6_1) {
label$5 : while (1) {
$5_1 = ($65($5_1) + $5_1 | 0) + 1 | 0;
$6_1 = $6_1 - 1 | 0;
if ($6_1) {
continue label$5
}
break label$5;
}
}
HEAP32[($3_1 + 44 | 0) >> 2] = $2_1;
HEAP32[($3_1 + 40 | 0) >> 2] = $5_1;
$18($3_1 + 52 | 0, $7_1, $3_1);
HEAP32[($1_1 + 60 | 0) >> 2] = HEAP32[($0_1 + 5020 | 0) >> 2];
}
$5_1 = $61($0_1 + 5360 | 0, $1_1, 72);
HEAP8[($0_1 + 1597 | 0) >> 0] = 1;
HEAP32[($0_1 + 4864 | 0) >> 2] = 4;
$6_1 = HEAP32[($0_1 + 4856 | 0) >> 2];
if ($6_1) {
FUNCTION_TABLE[$6_1 | 0](HEAP32[($0_1 + 4860 | 0) >> 2], $5_1)
}
HEAP8[($0_1 + 1597 | 0) >> 0] = 0;
global$0 = $3_1 - -64 | 0;
}

function $27($0_1, $1_1) {
$0_1 = $0_1 | 0;
$1_1 = $1_1 | 0;
var $2_1 = 0, $3_1 = 0.0, $4_1 = 0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0, $8_1 = 0.0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0.0, $12_1 = 0.0, $13_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
$2_1 = global$0 - 80 | 0;
global$0 = $2_1;
$4_1 = (Math_imul(HEAP32[($0_1 + 3088 | 0) >> 2], 496) + $0_1 | 0) + 2024 | 0;
$8_1 = $59(HEAPF64[$4_1 >> 3], HEAPF64[($0_1 + 1488 | 0) >> 3] + (+(HEAP32[($0_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($0_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($0_1 + 1388 | 0) >> 2] | 0));
HEAPF64[$4_1 >> 3] = $8_1;
$10_1 = HEAPF64[($1_1 + 8 | 0) >> 3];
$3_1 = $8_1 * 1.0e3;
$5_1 = Math_floor($3_1);
label$1 : {
if ($3_1 - $5_1 != .5) {
$5_1 = __wasm_nearest_f64($3_1);
break label$1;
}
$11_1 = Math_ceil($3_1);
$12_1 = $5_1;
$13_1 = __wasm_nearest_f64($3_1);
$5_1 = $8_1 * 134217729.0;
$5_1 = $5_1 - ($5_1 - $8_1);
$3_1 = ($8_1 - $5_1) * 1.0e3 + ($5_1 * 1.0e3 - $3_1);
$5_1 = $3_1 > 0.0 ? $11_1 : $3_1 < 0.0 ? $12_1 : $13_1;
}
$3_1 = $5_1 / 1.0e3;
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $58($10_1, $3_1)), HEAPF64[(wasm2js_i32$0 + 8 | 0) >> 3] = wasm2js_f64$0;
$8_1 = HEAPF64[$1_1 >> 3];
$7_1 = $1_1 + 16 | 0;
$6_1 = HEAP32[$7_1 >> 2];
$7_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$4_1 = $2_1 + 40 | 0;
HEAP32[$4_1 >> 2] = $6_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $7_1;
$9_1 = 1;
$6_1 = $9_1 + HEAP32[($0_1 + 4752 | 0) >> 2] | 0;
$4_1 = HEAP32[($0_1 + 4756 | 0) >> 2];
$4_1 = $6_1 >>> 0 < $9_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
HEAP32[($0_1 + 4752 | 0) >> 2] = $6_1;
HEAP32[($0_1 + 4756 | 0) >> 2] = $4_1;
HEAP32[($2_1 + 8 | 0) >> 2] = 0;
$3_1 = $58($8_1, $3_1);
HEAPF64[($2_1 + 24 | 0) >> 3] = $3_1;
HEAP32[($2_1 + 56 | 0) >> 2] = 0;
HEAPF64[($2_1 + 72 | 0) >> 3] = $3_1;
HEAP32[($2_1 + 64 | 0) >> 2] = 0;
HEAP32[($2_1 + 68 | 0) >> 2] = 0;
$7_1 = HEAP32[($1_1 + 12 | 0) >> 2];
HEAP32[($2_1 + 32 | 0) >> 2] = HEAP32[($1_1 + 8 | 0) >> 2];
HEAP32[($2_1 + 36 | 0) >> 2] = $7_1;
HEAP32[($2_1 + 52 | 0) >> 2] = HEAP32[($1_1 + 28 | 0) >> 2];
$1_1 = HEAP32[($1_1 + 24 | 0) >> 2];
HEAP32[($2_1 + 48 | 0) >> 2] = $1_1;
HEAP32[($2_1 + 60 | 0) >> 2] = HEAP32[($0_1 + 4840 | 0) >> 2];
HEAP32[($2_1 + 16 | 0) >> 2] = $6_1;
HEAP32[($2_1 + 20 | 0) >> 2] = $4_1;
$1_1 = HEAP32[($0_1 + 4748 | 0) >> 2] + ($1_1 << 3 | 0) | 0;
$6_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$9_1 = 1;
$7_1 = $9_1 + HEAP32[$1_1 >> 2] | 0;
$6_1 = $7_1 >>> 0 < $9_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
HEAP32[$1_1 >> 2] = $7_1;
HEAP32[($1_1 + 4 | 0) >> 2] = $6_1;
FUNCTION_TABLE[HEAP32[($0_1 + 4736 | 0) >> 2] | 0](HEAP32[($0_1 + 4740 | 0) >> 2], $2_1 + 8 | 0, 0);
global$0 = $2_1 + 80 | 0;
}

function $28($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
$3_1 = global$0 - 16 | 0;
global$0 = $3_1;
$2_1 = $1_1 ? $2_1 : 0;
if ($2_1) {
HEAP8[$1_1 >> 0] = 0
}
HEAP32[($3_1 + 4 | 0) >> 2] = $2_1;
HEAP32[$3_1 >> 2] = $1_1;
label$2 : {
if (!$0_1) {
break label$2
}
$5_1 = HEAP32[($0_1 + 4864 | 0) >> 2];
if (!$5_1) {
break label$2
}
HEAP32[($3_1 + 8 | 0) >> 2] = 1;
if ($2_1 >>> 0 >= 2 >>> 0) {
$2_1 = 123;
HEAP8[$1_1 >> 0] = $2_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $2_1 >>> 8 | 0;
$5_1 = HEAP32[($0_1 + 4864 | 0) >> 2];
}
HEAP8[($3_1 + 12 | 0) >> 0] = 1;
label$4 : {
label$5 : {
switch ($5_1 - 1 | 0 | 0) {
case 0:
$29($3_1, $0_1, 0);
break label$4;
case 2:
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
$30($3_1, 67428);
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < HEAP32[($3_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$30($3_1, 65660);
$29($3_1, $0_1, 1);
$31($3_1, 67326, HEAP32[((HEAP32[($0_1 + 5264 | 0) >> 2] << 2 | 0) + 68080 | 0) >> 2]);
$2_1 = HEAP32[($0_1 + 5272 | 0) >> 2];
$5_1 = HEAP32[($0_1 + 5276 | 0) >> 2];
label$10 : {
if (HEAPU8[($3_1 + 12 | 0) >> 0]) {
break label$10
}
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$10
}
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
$30($3_1, 65992);
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < HEAP32[($3_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$20($3_1, $2_1, $5_1);
$2_1 = HEAP32[($0_1 + 5280 | 0) >> 2];
$5_1 = HEAP32[($0_1 + 5284 | 0) >> 2];
label$12 : {
if (HEAPU8[($3_1 + 12 | 0) >> 0]) {
break label$12
}
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$12
}
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
$30($3_1, 65983);
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < HEAP32[($3_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$20($3_1, $2_1, $5_1);
$2_1 = HEAP32[($0_1 + 5288 | 0) >> 2];
$5_1 = HEAP32[($0_1 + 5292 | 0) >> 2];
label$14 : {
if (HEAPU8[($3_1 + 12 | 0) >> 0]) {
break label$14
}
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$14
}
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
$30($3_1, 66578);
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < HEAP32[($3_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$20($3_1, $2_1, $5_1);
$32($3_1, 66086, HEAP32[($0_1 + 1220 | 0) >> 2], HEAP32[($0_1 + 68 | 0) >> 2], 0, HEAP32[($0_1 + 5304 | 0) >> 2]);
$32($3_1, 66817, HEAP32[($0_1 + 1220 | 0) >> 2], HEAP32[($0_1 + 68 | 0) >> 2], HEAP32[($0_1 + 5308 | 0) >> 2], 0);
$33($3_1, 67415, HEAPF64[($0_1 + 5312 | 0) >> 3], 9);
$33($3_1, 66752, HEAPF64[($0_1 + 5320 | 0) >> 3], 3);
$33($3_1, 66724, HEAPF64[($0_1 + 5328 | 0) >> 3], 3);
$33($3_1, 66738, HEAPF64[($0_1 + 5336 | 0) >> 3], 3);
$33($3_1, 66659, HEAPF64[($0_1 + 5352 | 0) >> 3], 3);
$2_1 = HEAP32[($0_1 + 5296 | 0) >> 2];
$5_1 = HEAP32[($0_1 + 5300 | 0) >> 2];
label$16 : {
if (HEAPU8[($3_1 + 12 | 0) >> 0]) {
break label$16
}
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$16
}
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
$30($3_1, 66127);
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < HEAP32[($3_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$20($3_1, $2_1, $5_1);
$33($3_1, 66667, HEAPF64[($0_1 + 5344 | 0) >> 3], 3);
break label$4;
case 1:
$31($3_1, 66990, HEAP32[((HEAP32[($0_1 + 4704 | 0) >> 2] << 2 | 0) + 68068 | 0) >> 2]);
$1_1 = 0;
$4_1 = HEAP32[($0_1 + 4712 | 0) >> 2];
if (($4_1 | 0) >= (0 | 0)) {
$1_1 = HEAP32[(HEAP32[($0_1 + 1224 | 0) >> 2] + ($4_1 << 2 | 0) | 0) >> 2]
}
$31($3_1, 67180, $1_1);
$34($3_1, $0_1 + 5016 | 0);
label$20 : {
if (HEAPU8[($3_1 + 12 | 0) >> 0]) {
break label$20
}
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$20
}
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
$30($3_1, 66372);
$2_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $2_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
$4_1 = HEAP32[($3_1 + 4 | 0) >> 2];
if ($1_1 >>> 0 < $4_1 >>> 0) {
HEAP8[($2_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$4_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$1_1 = HEAP32[($3_1 + 8 | 0) >> 2];
}
$2_1 = $1_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $2_1;
if ($2_1 >>> 0 < $4_1 >>> 0) {
HEAP8[($1_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 123;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
if ((HEAP32[($0_1 + 3096 | 0) >> 2] | 0) > (0 | 0)) {
$2_1 = 1;
$5_1 = $0_1 + 4124 | 0;
$1_1 = $5_1;
label$24 : while (1) {
$4_1 = HEAP32[$1_1 >> 2];
label$25 : {
if ($2_1 & 1 | 0) {
break label$25
}
$6_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$2_1 = $6_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $2_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $2_1 >>> 0) {
break label$25
}
HEAP8[($6_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
label$26 : {
if (!$4_1) {
break label$26
}
$30($3_1, $4_1);
$2_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$4_1 = $2_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $4_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $4_1 >>> 0) {
break label$26
}
HEAP8[($2_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$2_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$4_1 = $2_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $4_1;
if ($4_1 >>> 0 < HEAP32[($3_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($2_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 123;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$4_1 = HEAP32[((HEAP32[($1_1 + 4 | 0) >> 2] << 2 | 0) + 68068 | 0) >> 2];
HEAP8[($3_1 + 12 | 0) >> 0] = 1;
$31($3_1, 66990, $4_1);
$31($3_1, 67180, HEAP32[($1_1 + 8 | 0) >> 2]);
$31($3_1, 66953, HEAP32[($1_1 + 12 | 0) >> 2]);
$2_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$4_1 = $2_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $4_1;
if ($4_1 >>> 0 < HEAP32[($3_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($2_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 125;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$2_1 = 0;
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
$1_1 = $1_1 + 16 | 0;
if ($1_1 >>> 0 < ((HEAP32[($0_1 + 3096 | 0) >> 2] << 4 | 0) + $5_1 | 0) >>> 0) {
continue label$24
}
break label$24;
};
}
$0_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $0_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$4
}
HEAP8[($0_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 125;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
break label$4;
default:
break label$5;
};
}
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
$1_1 = HEAP32[($0_1 + 5360 | 0) >> 2];
$30($3_1, 67428);
$5_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$4_1 = $5_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $4_1;
$2_1 = HEAP32[($3_1 + 4 | 0) >> 2];
if (!$1_1) {
if ($2_1 >>> 0 > $4_1 >>> 0) {
HEAP8[($5_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$30($3_1, 67757);
$2_1 = HEAP32[($0_1 + 5368 | 0) >> 2];
$5_1 = HEAP32[($0_1 + 5372 | 0) >> 2];
label$31 : {
if (HEAPU8[($3_1 + 12 | 0) >> 0]) {
break label$31
}
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$31
}
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
$30($3_1, 67893);
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < HEAP32[($3_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$20($3_1, $2_1, $5_1);
$33($3_1, 66682, HEAPF64[($0_1 + 5376 | 0) >> 3], 3);
$33($3_1, 66789, HEAPF64[($0_1 + 5384 | 0) >> 3], 3);
$31($3_1, 67180, HEAP32[(HEAP32[($0_1 + 1220 | 0) >> 2] + (HEAP32[($0_1 + 5400 | 0) >> 2] << 2 | 0) | 0) >> 2]);
$33($3_1, 67827, HEAPF64[($0_1 + 5392 | 0) >> 3], 9);
break label$4;
}
if ($2_1 >>> 0 > $4_1 >>> 0) {
HEAP8[($5_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$30($3_1, 66008);
$31($3_1, 67326, HEAP32[((HEAP32[($0_1 + 5412 | 0) >> 2] << 2 | 0) + 68080 | 0) >> 2]);
$31($3_1, 66953, HEAP32[($0_1 + 5416 | 0) >> 2]);
$33($3_1, 66682, HEAPF64[($0_1 + 5424 | 0) >> 3], 3);
$31($3_1, 67749, HEAP32[($0_1 + 5420 | 0) >> 2]);
}
$1_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$4_1 = $1_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $4_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $4_1 >>> 0) {
break label$2
}
HEAP8[($1_1 + HEAP32[$3_1 >> 2] | 0) >> 0] = 125;
HEAP8[(HEAP32[$3_1 >> 2] + HEAP32[($3_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
}
global$0 = $3_1 + 16 | 0;
return $4_1;
}

function $29($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0.0, $9_1 = 0;
$31($0_1, 66990, HEAP32[((HEAP32[($1_1 + 5160 | 0) >> 2] << 2 | 0) + 68068 | 0) >> 2]);
$31($0_1, 67180, HEAP32[($1_1 + 5164 | 0) >> 2]);
$31($0_1, 66953, HEAP32[($1_1 + 5168 | 0) >> 2]);
$34($0_1, $1_1 + 5016 | 0);
$8_1 = HEAPF64[HEAP32[($1_1 + 5252 | 0) >> 2] >> 3];
label$1 : {
if ($8_1 != $8_1) {
$35($0_1, 66556);
$35($0_1, 66269);
$35($0_1, 65870);
break label$1;
}
$32($0_1, 66556, HEAP32[($1_1 + 5248 | 0) >> 2], HEAP32[($1_1 + 5236 | 0) >> 2], HEAP32[($1_1 + 5256 | 0) >> 2], 0);
$32($0_1, 66269, HEAP32[($1_1 + 1220 | 0) >> 2], HEAP32[($1_1 + 68 | 0) >> 2], HEAP32[($1_1 + 5252 | 0) >> 2], 0);
label$3 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$3
}
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $3_1 >>> 0) {
break label$3
}
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
$30($0_1, 65870);
$5_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $5_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
$4_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if ($3_1 >>> 0 < $4_1 >>> 0) {
HEAP8[($5_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$4_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$5_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $5_1;
if ($4_1 >>> 0 > $5_1 >>> 0) {
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 91;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 1;
if ((HEAP32[($1_1 + 5236 | 0) >> 2] | 0) > (0 | 0)) {
$3_1 = 0;
$4_1 = 0;
$5_1 = 0;
label$7 : while (1) {
label$8 : {
if (!(HEAPF64[($3_1 + HEAP32[($1_1 + 5256 | 0) >> 2] | 0) >> 3] >= HEAPF64[($3_1 + HEAP32[($1_1 + 252 | 0) >> 2] | 0) >> 3])) {
break label$8
}
$6_1 = HEAP32[($4_1 + HEAP32[($1_1 + 5248 | 0) >> 2] | 0) >> 2];
if ($6_1) {
label$10 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$10
}
$9_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$7_1 = $9_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $7_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $7_1 >>> 0) {
break label$10
}
HEAP8[($9_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
$30($0_1, $6_1);
break label$8;
}
$35($0_1, 0);
}
$3_1 = $3_1 + 8 | 0;
$4_1 = $4_1 + 4 | 0;
$5_1 = $5_1 + 1 | 0;
if (($5_1 | 0) < (HEAP32[($1_1 + 5236 | 0) >> 2] | 0)) {
continue label$7
}
break label$7;
};
}
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 93;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
}
$33($0_1, 67827, HEAPF64[($1_1 + 5192 | 0) >> 3], 9);
$33($0_1, 67949, HEAPF64[($1_1 + 5200 | 0) >> 3], 9);
$33($0_1, 67959, HEAPF64[($1_1 + 5208 | 0) >> 3], 9);
$33($0_1, 65583, HEAPF64[($1_1 + 5216 | 0) >> 3], 9);
$33($0_1, 65619, HEAPF64[($1_1 + 5224 | 0) >> 3], 9);
label$12 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$12
}
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $3_1 >>> 0) {
break label$12
}
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
$30($0_1, 66093);
$5_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $5_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
$4_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if ($3_1 >>> 0 < $4_1 >>> 0) {
HEAP8[($5_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$4_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$5_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $5_1;
if ($4_1 >>> 0 > $5_1 >>> 0) {
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 91;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
if ((HEAP32[($1_1 + 5240 | 0) >> 2] | 0) > (0 | 0)) {
$4_1 = 16;
$3_1 = 1;
$7_1 = 0;
label$16 : while (1) {
$5_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
label$17 : {
if ($3_1 & 1 | 0) {
$3_1 = $6_1;
break label$17;
}
$3_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 >= $5_1 >>> 0) {
break label$17
}
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$5_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$6_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $6_1;
if ($5_1 >>> 0 > $6_1 >>> 0) {
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 123;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 1;
$3_1 = $4_1 + HEAP32[($1_1 + 5260 | 0) >> 2] | 0;
$33($0_1, 66682, HEAPF64[($3_1 - 16 | 0) >> 3], 3);
$33($0_1, 66789, HEAPF64[($3_1 - 8 | 0) >> 3], 3);
$31($0_1, 67180, HEAP32[(HEAP32[($1_1 + 1220 | 0) >> 2] + (HEAP32[($3_1 + 8 | 0) >> 2] << 2 | 0) | 0) >> 2]);
$33($0_1, 67827, HEAPF64[$3_1 >> 3], 9);
$5_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $5_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($5_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 125;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$3_1 = 0;
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
$4_1 = $4_1 + 32 | 0;
$7_1 = $7_1 + 1 | 0;
if (($7_1 | 0) < (HEAP32[($1_1 + 5240 | 0) >> 2] | 0)) {
continue label$16
}
break label$16;
};
}
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 93;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
label$22 : {
if (HEAPU8[($1_1 + 4912 | 0) >> 0]) {
$36($0_1, 67133, HEAPU8[($1_1 + 4913 | 0) >> 0]);
break label$22;
}
$35($0_1, 67133);
}
$33($0_1, 66799, HEAPF64[($1_1 + 5184 | 0) >> 3], 3);
$33($0_1, 66682, HEAPF64[($1_1 + 4920 | 0) >> 3], 3);
$33($0_1, 66789, HEAPF64[($1_1 + 4928 | 0) >> 3], 3);
$3_1 = HEAP32[($1_1 + 5176 | 0) >> 2];
$6_1 = $3_1 >> 31 | 0;
$5_1 = $3_1;
label$24 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$24
}
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $3_1 >>> 0) {
break label$24
}
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
$30($0_1, 66550);
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$20($0_1, $5_1, $6_1);
label$26 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$26
}
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $3_1 >>> 0) {
break label$26
}
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
$30($0_1, 67174);
$5_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $5_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
$4_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if ($3_1 >>> 0 < $4_1 >>> 0) {
HEAP8[($5_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$4_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$5_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $5_1;
if ($4_1 >>> 0 > $5_1 >>> 0) {
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 123;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 1;
$31($0_1, 67481, HEAP32[($1_1 + 1180 | 0) >> 2]);
$31($0_1, 67208, HEAP32[($1_1 + 1184 | 0) >> 2]);
$31($0_1, 66841, HEAP32[($1_1 + 1188 | 0) >> 2]);
$31($0_1, 66979, HEAP32[($1_1 + 1192 | 0) >> 2]);
$36($0_1, 67904, (HEAP32[($1_1 + 1196 | 0) >> 2] | 0) != (0 | 0));
$36($0_1, 67925, (HEAP32[($1_1 + 1200 | 0) >> 2] | 0) != (0 | 0));
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 125;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
$31($0_1, 67352, HEAP32[($1_1 + 5132 | 0) >> 2]);
$32($0_1, 66808, HEAP32[($1_1 + 1220 | 0) >> 2], HEAP32[($1_1 + 68 | 0) >> 2], HEAP32[($1_1 + 5144 | 0) >> 2], 0);
$32($0_1, 66031, HEAP32[($1_1 + 1220 | 0) >> 2], HEAP32[($1_1 + 68 | 0) >> 2], 0, HEAP32[($1_1 + 5140 | 0) >> 2]);
if (!$2_1) {
$32($0_1, 66086, HEAP32[($1_1 + 1220 | 0) >> 2], HEAP32[($1_1 + 68 | 0) >> 2], 0, HEAP32[($1_1 + 5136 | 0) >> 2]);
$33($0_1, 66659, HEAPF64[($1_1 + 5152 | 0) >> 3], 3);
}
}

function $30($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
$2_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$5_1 = $2_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $5_1;
if ($5_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($2_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 34;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$2_1 = HEAPU8[$1_1 >> 0];
if ($2_1) {
label$3 : while (1) {
$5_1 = $1_1;
$4_1 = $2_1 & 255 | 0;
label$4 : {
label$5 : {
if (!(($4_1 | 0) != (92 | 0) & ($4_1 | 0) != (34 | 0) | 0)) {
$2_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = $2_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
$4_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if ($1_1 >>> 0 < $4_1 >>> 0) {
HEAP8[($2_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 92;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$4_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$2_1 = HEAPU8[$5_1 >> 0];
$3_1 = $1_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < $4_1 >>> 0) {
break label$5
}
break label$4;
}
if ($4_1 >>> 0 >= 32 >>> 0) {
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$4_1 = $1_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $4_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 > $4_1 >>> 0) {
break label$5
}
break label$4;
}
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
$3_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if (!(($4_1 | 0) != (11 | 0) & (($2_1 - 8 | 0) & 255 | 0) >>> 0 < 6 >>> 0 | 0)) {
if ($1_1 >>> 0 < $3_1 >>> 0) {
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 92;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$3_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$2_1 = $1_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
if ($2_1 >>> 0 < $3_1 >>> 0) {
HEAP8[($1_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 117;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$3_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$2_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$1_1 = $2_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < $3_1 >>> 0) {
HEAP8[($2_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 48;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$3_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$2_1 = $1_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
if ($2_1 >>> 0 < $3_1 >>> 0) {
HEAP8[($1_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 48;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$3_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$2_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$1_1 = $2_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < $3_1 >>> 0) {
HEAP8[($2_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = HEAPU8[(($4_1 >>> 4 | 0) + 68048 | 0) >> 0];
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$3_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$2_1 = $1_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
if ($2_1 >>> 0 >= $3_1 >>> 0) {
break label$4
}
$2_1 = HEAPU8[(($4_1 & 15 | 0) + 68048 | 0) >> 0];
break label$5;
}
if ($1_1 >>> 0 < $3_1 >>> 0) {
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 92;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$3_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$2_1 = $1_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
if ($2_1 >>> 0 >= $3_1 >>> 0) {
break label$4
}
$2_1 = HEAPU8[($4_1 + 66862 | 0) >> 0];
}
HEAP8[($1_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $2_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$1_1 = $5_1 + 1 | 0;
$2_1 = HEAPU8[($5_1 + 1 | 0) >> 0];
if ($2_1) {
continue label$3
}
break label$3;
}
}
$5_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = $5_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($5_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 34;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
}

function $31($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0;
if ($2_1) {
label$2 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$2
}
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $3_1 >>> 0) {
break label$2
}
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
label$3 : {
if (!$1_1) {
break label$3
}
$30($0_1, $1_1);
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$3
}
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$30($0_1, $2_1);
return;
}
$35($0_1, $1_1);
}

function $32($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
var $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0;
if (!($4_1 | $5_1 | 0)) {
$35($0_1, $1_1);
return;
}
label$2 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$2
}
$7_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$6_1 = $7_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $6_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $6_1 >>> 0) {
break label$2
}
HEAP8[($7_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
label$3 : {
if (!$1_1) {
break label$3
}
$30($0_1, $1_1);
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$3
}
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$6_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = $6_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($6_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 123;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 1;
if (($3_1 | 0) > (0 | 0)) {
$1_1 = $4_1;
label$6 : while (1) {
$6_1 = HEAP32[$2_1 >> 2];
label$7 : {
if ($4_1) {
$33($0_1, $6_1, HEAPF64[$1_1 >> 3], 9);
break label$7;
}
$9_1 = HEAP32[$5_1 >> 2];
$10_1 = HEAP32[($5_1 + 4 | 0) >> 2];
label$9 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$9
}
$8_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$7_1 = $8_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $7_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $7_1 >>> 0) {
break label$9
}
HEAP8[($8_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
label$10 : {
if (!$6_1) {
break label$10
}
$30($0_1, $6_1);
$7_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$6_1 = $7_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $6_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $6_1 >>> 0) {
break label$10
}
HEAP8[($7_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$20($0_1, $9_1, $10_1);
}
$2_1 = $2_1 + 4 | 0;
$1_1 = $1_1 + 8 | 0;
$5_1 = $5_1 + 8 | 0;
$3_1 = $3_1 - 1 | 0;
if ($3_1) {
continue label$6
}
break label$6;
};
}
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$2_1 = $1_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
if ($2_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($1_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 125;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
}

function $33($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0;
wasm2js_scratch_store_f64(+$2_1);
$4_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$6_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$5_1 = $4_1 & 2147483647 | 0;
$6_1 = 2146435071;
if (($5_1 | 0) == ($6_1 | 0) | $5_1 >>> 0 < $6_1 >>> 0 | 0) {
label$2 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$2
}
$5_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$4_1 = $5_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $4_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $4_1 >>> 0) {
break label$2
}
HEAP8[($5_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
label$3 : {
if (!$1_1) {
break label$3
}
$30($0_1, $1_1);
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$3
}
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$21($0_1, $2_1, $3_1);
return;
}
$35($0_1, $1_1);
}

function $34($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0;
$31($0_1, 67749, HEAP32[($1_1 + 4 | 0) >> 2]);
$31($0_1, 67885, HEAP32[($1_1 + 104 | 0) >> 2]);
label$1 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$1
}
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$2_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $2_1 >>> 0) {
break label$1
}
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
$30($0_1, 66290);
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$2_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
$3_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if ($2_1 >>> 0 < $3_1 >>> 0) {
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$3_1 = HEAP32[($0_1 + 4 | 0) >> 2];
$2_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$4_1 = $2_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $4_1;
if ($3_1 >>> 0 > $4_1 >>> 0) {
HEAP8[($2_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 123;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 1;
if ((HEAP32[($1_1 + 108 | 0) >> 2] | 0) > (0 | 0)) {
$2_1 = $1_1 + 12 | 0;
$3_1 = 0;
label$5 : while (1) {
$31($0_1, HEAP32[($2_1 - 4 | 0) >> 2], HEAP32[$2_1 >> 2]);
$2_1 = $2_1 + 8 | 0;
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) < (HEAP32[($1_1 + 108 | 0) >> 2] | 0)) {
continue label$5
}
break label$5;
};
}
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$2_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
if ($2_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 125;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
}

function $35($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0;
label$1 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$1
}
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$2_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $2_1 >>> 0) {
break label$1
}
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
label$2 : {
if (!$1_1) {
break label$2
}
$30($0_1, $1_1);
$2_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = $2_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$2
}
HEAP8[($2_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$2_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
$1_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if ($2_1 >>> 0 < $1_1 >>> 0) {
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 110;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$2_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 4 | 0) >> 2];
}
$3_1 = $2_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($1_1 >>> 0 > $3_1 >>> 0) {
HEAP8[($2_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 117;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 4 | 0) >> 2];
}
$2_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
if ($1_1 >>> 0 > $2_1 >>> 0) {
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 108;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
$2_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = HEAP32[($0_1 + 4 | 0) >> 2];
}
$3_1 = $2_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($1_1 >>> 0 > $3_1 >>> 0) {
HEAP8[($2_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 108;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
}

function $36($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0;
label$1 : {
if (HEAPU8[($0_1 + 12 | 0) >> 0]) {
break label$1
}
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $3_1 >>> 0) {
break label$1
}
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 44;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
HEAP8[($0_1 + 12 | 0) >> 0] = 0;
label$2 : {
if (!$1_1) {
break label$2
}
$30($0_1, $1_1);
$3_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$1_1 = $3_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($0_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$2
}
HEAP8[($3_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = 58;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$1_1 = $2_1 ? 67311 : 67358;
$2_1 = HEAPU8[$1_1 >> 0];
if ($2_1) {
$1_1 = $1_1 + 1 | 0;
label$4 : while (1) {
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$3_1 = $4_1 + 1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
if ($3_1 >>> 0 < HEAP32[($0_1 + 4 | 0) >> 2] >>> 0) {
HEAP8[($4_1 + HEAP32[$0_1 >> 2] | 0) >> 0] = $2_1;
HEAP8[(HEAP32[$0_1 >> 2] + HEAP32[($0_1 + 8 | 0) >> 2] | 0) >> 0] = 0;
}
$2_1 = HEAPU8[$1_1 >> 0];
$1_1 = $1_1 + 1 | 0;
if ($2_1) {
continue label$4
}
break label$4;
};
}
}

function $37($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
$3_1 = global$0 - 16 | 0;
global$0 = $3_1;
$2_1 = $1_1 ? $2_1 : 0;
if ($2_1) {
HEAP8[$1_1 >> 0] = 0
}
HEAP32[($3_1 + 4 | 0) >> 2] = $2_1;
HEAP32[$3_1 >> 2] = $1_1;
label$2 : {
if (!$0_1) {
break label$2
}
HEAP32[($3_1 + 8 | 0) >> 2] = 1;
if ($2_1 >>> 0 >= 2 >>> 0) {
$2_1 = 123;
HEAP8[$1_1 >> 0] = $2_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $2_1 >>> 8 | 0;
}
HEAP8[($3_1 + 12 | 0) >> 0] = 1;
$31($3_1, 67481, HEAP32[($0_1 + 1180 | 0) >> 2]);
$31($3_1, 67208, HEAP32[($0_1 + 1184 | 0) >> 2]);
$31($3_1, 66841, HEAP32[($0_1 + 1188 | 0) >> 2]);
$31($3_1, 66979, HEAP32[($0_1 + 1192 | 0) >> 2]);
$36($3_1, 67904, (HEAP32[($0_1 + 1196 | 0) >> 2] | 0) != (0 | 0));
$36($3_1, 67925, (HEAP32[($0_1 + 1200 | 0) >> 2] | 0) != (0 | 0));
$36($3_1, 67896, (HEAP32[($0_1 + 1204 | 0) >> 2] | 0) != (0 | 0));
$1_1 = HEAP32[($0_1 + 1208 | 0) >> 2];
$5_1 = $1_1 >> 31 | 0;
$6_1 = $1_1;
label$4 : {
if (HEAPU8[($3_1 + 12 | 0) >> 0]) {
break label$4
}
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if (HEAP32[($3_1 + 4 | 0) >> 2] >>> 0 <= $1_1 >>> 0) {
break label$4
}
$2_1 = HEAP32[$3_1 >> 2];
HEAP8[($4_1 + $2_1 | 0) >> 0] = 44;
HEAP8[($1_1 + $2_1 | 0) >> 0] = 0;
}
HEAP8[($3_1 + 12 | 0) >> 0] = 0;
$30($3_1, 67332);
$4_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$1_1 = $4_1 + 1 | 0;
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
if ($1_1 >>> 0 < HEAP32[($3_1 + 4 | 0) >> 2] >>> 0) {
$2_1 = HEAP32[$3_1 >> 2];
HEAP8[($4_1 + $2_1 | 0) >> 0] = 58;
HEAP8[($1_1 + $2_1 | 0) >> 0] = 0;
}
$20($3_1, $6_1, $5_1);
$33($3_1, 66764, HEAPF64[($0_1 + 472 | 0) >> 3], 9);
$31($3_1, 66206, HEAP32[($0_1 + 1228 | 0) >> 2]);
$0_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$4_1 = $0_1 + 1 | 0;
if ($4_1 >>> 0 >= HEAP32[($3_1 + 4 | 0) >> 2] >>> 0) {
break label$2
}
$1_1 = HEAP32[$3_1 >> 2];
HEAP8[($0_1 + $1_1 | 0) >> 0] = 125;
HEAP8[($1_1 + $4_1 | 0) >> 0] = 0;
}
global$0 = $3_1 + 16 | 0;
return $4_1;
}

function $38($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0.0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0.0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0.0, $34_1 = 0.0, $35_1 = 0, $36_1 = 0, $37_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
$6_1 = global$0 - 1152 | 0;
global$0 = $6_1;
$7_1 = 4;
label$1 : {
if ($2_1 >>> 0 < 16 >>> 0) {
break label$1
}
if ((HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0) != (1364542533 | 0)) {
break label$1
}
$3_1 = HEAPU8[($1_1 + 4 | 0) >> 0] | (HEAPU8[($1_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
if (!$3_1) {
break label$1
}
if ($3_1 >>> 0 > 3 >>> 0) {
$7_1 = 5;
break label$1;
}
if (($3_1 | 0) != (3 | 0)) {
$7_1 = 10;
break label$1;
}
$18_1 = HEAPU8[($1_1 + 12 | 0) >> 0] | (HEAPU8[($1_1 + 13 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 14 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 15 | 0) >> 0] << 24 | 0) | 0) | 0;
$21_1 = HEAPU8[($1_1 + 8 | 0) >> 0] | (HEAPU8[($1_1 + 9 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 10 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 11 | 0) >> 0] << 24 | 0) | 0) | 0;
$3_1 = $6_1 + 128 | 0;
$7_1 = 0;
label$4 : while (1) {
$14_1 = ((0 - ($7_1 & 1 | 0) | 0) & -306674912 | 0) ^ ($7_1 >>> 1 | 0) | 0;
$12_1 = ((($7_1 << 30 | 0) >> 31 | 0) & -306674912 | 0) ^ ($14_1 >>> 1 | 0) | 0;
HEAP32[$3_1 >> 2] = (((((($7_1 << 26 | 0) >> 31 | 0) & 997073096 | 0) ^ (((($7_1 << 27 | 0) >> 31 | 0) & 498536548 | 0) ^ (((($7_1 << 28 | 0) >> 31 | 0) & 249268274 | 0) ^ ((($7_1 << 29 | 0) >> 31 | 0) & 124634137 | 0) | 0) | 0) | 0) ^ ($12_1 >>> 6 | 0) | 0) ^ ((($14_1 << 26 | 0) >> 31 | 0) & 1994146192 | 0) | 0) ^ ((($12_1 << 26 | 0) >> 31 | 0) & -306674912 | 0) | 0;
$3_1 = $3_1 + 4 | 0;
$7_1 = $7_1 + 1 | 0;
if (($7_1 | 0) != (256 | 0)) {
continue label$4
}
break label$4;
};
$12_1 = $2_1 & -2 | 0;
$19_1 = $2_1 & 1 | 0;
$7_1 = -1;
$3_1 = 12;
label$5 : while (1) {
$14_1 = $1_1 + $3_1 | 0;
$7_1 = HEAP32[(($6_1 + 128 | 0) + ((($7_1 ^ HEAPU8[$14_1 >> 0] | 0) & 255 | 0) << 2 | 0) | 0) >> 2] ^ ($7_1 >>> 8 | 0) | 0;
$7_1 = HEAP32[(($6_1 + 128 | 0) + ((($7_1 ^ HEAPU8[($14_1 + 1 | 0) >> 0] | 0) & 255 | 0) << 2 | 0) | 0) >> 2] ^ ($7_1 >>> 8 | 0) | 0;
$3_1 = $3_1 + 2 | 0;
if (($3_1 | 0) != ($12_1 | 0)) {
continue label$5
}
break label$5;
};
if ($19_1) {
$7_1 = HEAP32[(($6_1 + 128 | 0) + ((($7_1 ^ HEAPU8[($1_1 + $3_1 | 0) >> 0] | 0) & 255 | 0) << 2 | 0) | 0) >> 2] ^ ($7_1 >>> 8 | 0) | 0
}
if (($7_1 ^ $21_1 | 0 | 0) != (-1 | 0)) {
$7_1 = 4;
break label$1;
}
HEAP32[($6_1 + 116 | 0) >> 2] = 0;
HEAP32[($6_1 + 108 | 0) >> 2] = $1_1;
HEAP32[($6_1 + 112 | 0) >> 2] = $2_1;
HEAP32[($6_1 + 120 | 0) >> 2] = $18_1;
HEAP8[($6_1 + 124 | 0) >> 0] = (($2_1 - 16 | 0) >>> 5 | 0) >>> 0 < $18_1 >>> 0;
$3_1 = 1;
$7_1 = $63($0_1, 0, 1160);
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67481, 1)), HEAP32[(wasm2js_i32$0 + 32 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67208, 1)), HEAP32[(wasm2js_i32$0 + 36 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66841, 1)), HEAP32[(wasm2js_i32$0 + 40 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66979, 1)), HEAP32[(wasm2js_i32$0 + 44 | 0) >> 2] = wasm2js_i32$1;
$1_1 = $41($6_1 + 108 | 0, 67904, 1);
if ($1_1) {
$8_1 = HEAPU8[($1_1 + 4 | 0) >> 0] | (HEAPU8[($1_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
label$10 : {
if (!($5_1 >= 0.0)) {
break label$10
}
if (!($5_1 <= 1.0)) {
break label$10
}
$3_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $3_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 48 | 0) >> 2] = $3_1 ? 0 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 67925, 1);
if ($3_1) {
$4_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $4_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
$0_1 = 1;
label$14 : {
if (!($5_1 >= 0.0)) {
break label$14
}
$0_1 = 1;
if (!($5_1 <= 1.0)) {
break label$14
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 52 | 0) >> 2] = $3_1 ? 0 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 65698, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
$0_1 = 1;
label$18 : {
if (!($5_1 >= 0.0)) {
break label$18
}
$0_1 = 1;
if (!($5_1 <= 1.0)) {
break label$18
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 56 | 0) >> 2] = $3_1 ? 0 : $0_1;
$5_1 = 0.0;
$1_1 = 1;
$3_1 = $41($6_1 + 108 | 0, 67896, 1);
if ($3_1) {
$4_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $4_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
$0_1 = 1;
label$22 : {
if (!($5_1 >= 0.0)) {
break label$22
}
$0_1 = 1;
if (!($5_1 <= 1.0)) {
break label$22
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 60 | 0) >> 2] = $3_1 ? 0 : $0_1;
$3_1 = $41($6_1 + 108 | 0, 66378, 1);
label$25 : {
if (!$3_1) {
$5_1 = 0.0;
break label$25;
}
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 2.0)) {
break label$25
}
if (!($5_1 <= 64.0)) {
break label$25
}
$1_1 = Math_floor($5_1) != $5_1;
}
$1_1 = $1_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $1_1;
$3_1 = 1;
$1_1 = $1_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
$14_1 = $1_1 ? 2 : $0_1;
HEAP32[($7_1 + 64 | 0) >> 2] = $14_1;
$1_1 = $41($6_1 + 108 | 0, 66269, 1);
label$29 : {
if (!$1_1) {
$5_1 = 0.0;
break label$29;
}
$4_1 = HEAPU8[($1_1 + 4 | 0) >> 0] | (HEAPU8[($1_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $4_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 1.0)) {
break label$29
}
if (!(+($14_1 - 1 | 0 | 0) >= $5_1)) {
break label$29
}
$3_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $3_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 68 | 0) >> 2] = $3_1 ? 1 : $0_1;
$1_1 = HEAP32[($7_1 + 64 | 0) >> 2];
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 67302, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
$0_1 = 1;
label$34 : {
if (!($5_1 >= 0.0)) {
break label$34
}
$0_1 = 1;
if (!(+($1_1 - 1 | 0 | 0) >= $5_1)) {
break label$34
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 72 | 0) >> 2] = $3_1 ? 0 : $0_1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66450, HEAP32[($7_1 + 64 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 76 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66462, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 80 | 0) >> 2] = wasm2js_i32$1;
$1_1 = $41($6_1 + 108 | 0, 66928, Math_imul(HEAP32[($7_1 + 68 | 0) >> 2], HEAP32[($7_1 + 64 | 0) >> 2]));
label$37 : {
if (!$1_1) {
break label$37
}
$14_1 = HEAP32[($7_1 + 68 | 0) >> 2];
$0_1 = Math_imul($14_1, HEAP32[($7_1 + 64 | 0) >> 2]);
if (($0_1 | 0) <= (0 | 0)) {
break label$37
}
$21_1 = $7_1 + 648 | 0;
$3_1 = 0;
label$38 : while (1) {
$4_1 = HEAPU8[($1_1 + 4 | 0) >> 0] | (HEAPU8[($1_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $4_1 | 0);
if (+wasm2js_scratch_load_f64() != 0.0) {
$12_1 = ($3_1 | 0) / ($14_1 | 0) | 0;
$2_1 = ($12_1 << 3 | 0) + $21_1 | 0;
$9_1 = $2_1;
$13_1 = HEAP32[$9_1 >> 2];
$16_1 = HEAP32[($9_1 + 4 | 0) >> 2];
$8_1 = 0;
$9_1 = 1;
$11_1 = $3_1 - Math_imul($12_1, $14_1) | 0;
$15_1 = $11_1 & 31 | 0;
if (($11_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $9_1 << $15_1 | 0;
$9_1 = 0;
} else {
$4_1 = ((1 << $15_1 | 0) - 1 | 0) & ($9_1 >>> (32 - $15_1 | 0) | 0) | 0 | ($8_1 << $15_1 | 0) | 0;
$9_1 = $9_1 << $15_1 | 0;
}
$9_1 = $9_1 | $13_1 | 0;
$8_1 = $2_1;
HEAP32[$8_1 >> 2] = $9_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $4_1 | $16_1 | 0;
}
$1_1 = $1_1 + 8 | 0;
$3_1 = $3_1 + 1 | 0;
if (($3_1 | 0) != ($0_1 | 0)) {
continue label$38
}
break label$38;
};
}
$3_1 = 1;
$1_1 = $41($6_1 + 108 | 0, 67332, 1);
label$40 : {
if (!$1_1) {
$5_1 = 0.0;
$0_1 = 1;
break label$40;
}
$4_1 = $1_1;
$1_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $1_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
$0_1 = 1;
if (!($5_1 >= 1.0e3)) {
break label$40
}
$0_1 = 1;
if (!($5_1 <= 768.0e3)) {
break label$40
}
$0_1 = Math_floor($5_1) != $5_1;
}
$1_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $1_1;
$1_1 = $1_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
$14_1 = $1_1 ? 1e3 : $0_1;
HEAP32[($7_1 + 84 | 0) >> 2] = $14_1;
$1_1 = $41($6_1 + 108 | 0, 66476, 1);
label$44 : {
if (!$1_1) {
$5_1 = 0.0;
break label$44;
}
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 1.0)) {
break label$44
}
if (!(+(Math_imul($14_1, 60) | 0) >= $5_1)) {
break label$44
}
$3_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $3_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
$14_1 = $3_1 ? 1 : $0_1;
HEAP32[($7_1 + 88 | 0) >> 2] = $14_1;
$1_1 = (HEAP32[($7_1 + 84 | 0) >> 2] + 999 | 0 | 0) / (1e3 | 0) | 0;
$3_1 = $41($6_1 + 108 | 0, 66535, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
} else {
$5_1 = 0.0
}
$0_1 = 1;
label$50 : {
if (!($5_1 >= +($1_1 | 0))) {
break label$50
}
$0_1 = 1;
if (!(+($14_1 | 0) >= $5_1)) {
break label$50
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
$1_1 = $3_1 ? $1_1 : $0_1;
HEAP32[($7_1 + 96 | 0) >> 2] = $1_1;
$12_1 = HEAP32[($7_1 + 88 | 0) >> 2];
$14_1 = 1;
$3_1 = $41($6_1 + 108 | 0, 66505, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
} else {
$5_1 = 0.0
}
$0_1 = 1;
label$55 : {
if (!($5_1 >= +($1_1 | 0))) {
break label$55
}
$0_1 = 1;
if (!(+($12_1 | 0) >= $5_1)) {
break label$55
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 92 | 0) >> 2] = $3_1 ? $1_1 : $0_1;
$1_1 = HEAP32[($7_1 + 88 | 0) >> 2];
$3_1 = $41($6_1 + 108 | 0, 66517, 1);
label$58 : {
if (!$3_1) {
$5_1 = 0.0;
break label$58;
}
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 1.0)) {
break label$58
}
if (!(+($1_1 | 0) >= $5_1)) {
break label$58
}
$14_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $14_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 100 | 0) >> 2] = $3_1 ? 1 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 67942, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
$0_1 = 1;
label$63 : {
if (!($5_1 >= 0.0)) {
break label$63
}
$0_1 = 1;
if (!($5_1 <= 1.0)) {
break label$63
}
$0_1 = Math_floor($5_1) != $5_1;
}
$2_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
$3_1 = $2_1 & 1 | 0;
$14_1 = 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
$12_1 = $3_1 ? 0 : $0_1;
HEAP32[($7_1 + 104 | 0) >> 2] = $12_1;
$1_1 = HEAP32[($7_1 + 88 | 0) >> 2];
$3_1 = HEAP32[($7_1 + 96 | 0) >> 2];
$0_1 = ($1_1 | 0) / ($3_1 | 0) | 0;
HEAP32[($7_1 + 612 | 0) >> 2] = $0_1;
$18_1 = HEAP32[($7_1 + 92 | 0) >> 2];
$21_1 = ($18_1 | 0) / ($3_1 | 0) | 0;
HEAP32[($7_1 + 620 | 0) >> 2] = $21_1;
$19_1 = HEAP32[($7_1 + 100 | 0) >> 2];
$13_1 = (($1_1 - $19_1 | 0 | 0) / ($3_1 | 0) | 0) + 1 | 0;
HEAP32[($7_1 + 616 | 0) >> 2] = $13_1;
if ($12_1) {
$14_1 = (($19_1 | 0) / (2 | 0) | 0 | 0) / ($3_1 | 0) | 0
}
HEAP32[($7_1 + 624 | 0) >> 2] = $14_1;
HEAPF64[($7_1 + 632 | 0) >> 3] = +($3_1 | 0) / +(HEAP32[($7_1 + 84 | 0) >> 2] | 0);
$12_1 = 1;
HEAP8[($6_1 + 124 | 0) >> 0] = $2_1 | ((Math_imul($0_1, $3_1) | 0) == ($1_1 | 0) ? (Math_imul($3_1, $21_1) | 0) != ($18_1 | 0) | ($13_1 | 0) < ($21_1 | 0) | 0 : 1) | 0;
$3_1 = $41($6_1 + 108 | 0, 66223, 1);
label$68 : {
if (!$3_1) {
$5_1 = 0.0;
break label$68;
}
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 16.0)) {
break label$68
}
if (!($5_1 <= 1.0e3)) {
break label$68
}
$12_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $12_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 108 | 0) >> 2] = $3_1 ? 16 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 67278, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 112 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 67988, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
HEAPF64[($7_1 + 120 | 0) >> 3] = $5_1;
HEAP8[($6_1 + 124 | 0) >> 0] = HEAPU8[($6_1 + 124 | 0) >> 0] | (!(Math_abs(HEAPF64[($7_1 + 112 | 0) >> 3]) <= 1.0) | !(Math_abs($5_1) <= 20.0) | 0) | 0;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 67619, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 128 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 65851, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 136 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 66164, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 144 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 66195, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 152 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 67143, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 160 | 0) >> 3] = $10_1;
$3_1 = 1;
$1_1 = $41($6_1 + 108 | 0, 66877, 1);
if ($1_1) {
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 168 | 0) >> 3] = $10_1;
$1_1 = $41($6_1 + 108 | 0, 66305, 1);
label$87 : {
if (!$1_1) {
break label$87
}
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 1.0)) {
break label$87
}
if (!($5_1 <= 32.0)) {
break label$87
}
$3_1 = Math_floor($5_1) != $5_1;
}
$1_1 = $3_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $1_1;
$3_1 = 1;
$1_1 = $1_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 176 | 0) >> 2] = $1_1 ? 1 : $0_1;
$1_1 = $41($6_1 + 108 | 0, 66278, 1);
label$91 : {
if (!$1_1) {
$5_1 = 0.0;
break label$91;
}
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 1.0)) {
break label$91
}
if (!($5_1 <= 32.0)) {
break label$91
}
$3_1 = Math_floor($5_1) != $5_1;
}
$1_1 = $3_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $1_1;
$3_1 = 1;
$1_1 = $1_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 180 | 0) >> 2] = $1_1 ? 1 : $0_1;
$1_1 = $41($6_1 + 108 | 0, 66386, 1);
label$95 : {
if (!$1_1) {
$5_1 = 0.0;
break label$95;
}
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 1.0)) {
break label$95
}
if (!($5_1 <= 16384.0)) {
break label$95
}
$3_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $3_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
$1_1 = $3_1 ? 1 : $0_1;
HEAP32[($7_1 + 184 | 0) >> 2] = $1_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 67186, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
$0_1 = 1;
label$100 : {
if (!($5_1 >= 0.0)) {
break label$100
}
$0_1 = 1;
if (!(+($1_1 | 0) >= $5_1)) {
break label$100
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 188 | 0) >> 2] = $3_1 ? 0 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 66570, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 224 | 0) >> 3] = $10_1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 67630, HEAP32[($7_1 + 184 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 192 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66395, Math_imul(HEAP32[($7_1 + 184 | 0) >> 2], HEAP32[($7_1 + 64 | 0) >> 2]))), HEAP32[(wasm2js_i32$0 + 196 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66153, Math_imul(HEAP32[($7_1 + 184 | 0) >> 2], HEAP32[($7_1 + 188 | 0) >> 2]))), HEAP32[(wasm2js_i32$0 + 200 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66618, HEAP32[($7_1 + 188 | 0) >> 2] + 1 | 0)), HEAP32[(wasm2js_i32$0 + 208 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 67213, Math_imul(HEAP32[($7_1 + 188 | 0) >> 2], HEAP32[($7_1 + 64 | 0) >> 2]))), HEAP32[(wasm2js_i32$0 + 204 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66613, HEAP32[($7_1 + 64 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 212 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66110, HEAP32[($7_1 + 64 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 216 | 0) >> 2] = wasm2js_i32$1;
$3_1 = $41($6_1 + 108 | 0, 66857, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 296 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 65688, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 304 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 65681, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 336 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 65583, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 312 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 67391, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 320 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 67374, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 328 | 0) >> 3] = $10_1;
$3_1 = 1;
$1_1 = $41($6_1 + 108 | 0, 65775, 1);
if ($1_1) {
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
label$118 : {
if (!($5_1 >= 0.0)) {
break label$118
}
if (!($5_1 <= 1.0)) {
break label$118
}
$3_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $3_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 344 | 0) >> 2] = $3_1 ? 0 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 67969, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 360 | 0) >> 3] = $10_1;
$3_1 = 1;
$1_1 = $41($6_1 + 108 | 0, 67978, 1);
if ($1_1) {
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 368 | 0) >> 3] = $10_1;
$1_1 = $41($6_1 + 108 | 0, 67268, 1);
label$125 : {
if (!$1_1) {
break label$125
}
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 1.0)) {
break label$125
}
if (!($5_1 <= 1.0e3)) {
break label$125
}
$3_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $3_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 348 | 0) >> 2] = $3_1 ? 1 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 66893, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 376 | 0) >> 3] = $10_1;
$3_1 = 1;
$1_1 = $41($6_1 + 108 | 0, 65597, 1);
if ($1_1) {
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 384 | 0) >> 3] = $10_1;
$1_1 = $41($6_1 + 108 | 0, 65965, 1);
label$133 : {
if (!$1_1) {
break label$133
}
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 1.0)) {
break label$133
}
if (!($5_1 <= 1.0e3)) {
break label$133
}
$3_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $3_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 352 | 0) >> 2] = $3_1 ? 1 : $0_1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66403, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 232 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66050, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 236 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66418, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 240 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66069, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 244 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66037, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 264 | 0) >> 2] = wasm2js_i32$1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 66917, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 416 | 0) >> 3] = $10_1;
$3_1 = 1;
$1_1 = $41($6_1 + 108 | 0, 66431, 1);
if ($1_1) {
$4_1 = $1_1;
$0_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $0_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
label$140 : {
if (!($5_1 >= 0.0)) {
break label$140
}
if (!($5_1 <= 1.0e3)) {
break label$140
}
$3_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $3_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 392 | 0) >> 2] = $3_1 ? 0 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 66939, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 424 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 66708, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 432 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 65707, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 440 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 66697, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 448 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 66690, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 456 | 0) >> 3] = $10_1;
$1_1 = $41($6_1 + 108 | 0, 65949, 1);
$0_1 = 1;
label$153 : {
if (!$1_1) {
break label$153
}
$4_1 = $1_1;
$1_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $1_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
$0_1 = 1;
if (!($5_1 >= 1.0)) {
break label$153
}
$0_1 = 1;
if (!($5_1 <= 1.0e3)) {
break label$153
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 396 | 0) >> 2] = $3_1 ? 1 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 66587, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
$0_1 = 1;
label$157 : {
if (!($5_1 >= 0.0)) {
break label$157
}
$0_1 = 1;
if (!($5_1 <= 1.0e3)) {
break label$157
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 400 | 0) >> 2] = $3_1 ? 0 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 66764, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 472 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 66795, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 480 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 67409, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 488 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 67433, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 464 | 0) >> 3] = $10_1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66182, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 256 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66259, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 260 | 0) >> 2] = wasm2js_i32$1;
$3_1 = $41($6_1 + 108 | 0, 65730, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 288 | 0) >> 3] = $10_1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 66243, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 248 | 0) >> 2] = wasm2js_i32$1;
$3_1 = $41($6_1 + 108 | 0, 67295, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 272 | 0) >> 3] = $10_1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $41($6_1 + 108 | 0, 65870, HEAP32[($7_1 + 64 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 252 | 0) >> 2] = wasm2js_i32$1;
$3_1 = $41($6_1 + 108 | 0, 66960, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 280 | 0) >> 3] = $10_1;
$1_1 = 1;
$14_1 = $41($6_1 + 108 | 0, 66330, 1);
$0_1 = 1;
label$174 : {
if (!$14_1) {
break label$174
}
$4_1 = $14_1;
$2_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $2_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
$0_1 = 1;
if (!($5_1 >= 1.0)) {
break label$174
}
$0_1 = 1;
if (!($5_1 <= 1.0e3)) {
break label$174
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 404 | 0) >> 2] = $3_1 ? 1 : $0_1;
$3_1 = $41($6_1 + 108 | 0, 65934, 1);
label$177 : {
if (!$3_1) {
$5_1 = 0.0;
break label$177;
}
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 1.0)) {
break label$177
}
if (!($5_1 <= 1.0e3)) {
break label$177
}
$1_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $1_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 408 | 0) >> 2] = $3_1 ? 1 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 67239, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $17_1
}
HEAPF64[($7_1 + 496 | 0) >> 3] = $10_1;
$3_1 = $41($6_1 + 108 | 0, 66771, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$10_1 = +wasm2js_scratch_load_f64();
} else {
$10_1 = $5_1
}
HEAPF64[($7_1 + 504 | 0) >> 3] = $10_1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66647, 15)), HEAP32[(wasm2js_i32$0 + 512 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66132, 15)), HEAP32[(wasm2js_i32$0 + 516 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66214, 15)), HEAP32[(wasm2js_i32$0 + 520 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66640, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 524 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67454, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 528 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 65668, HEAP32[($7_1 + 68 | 0) >> 2])), HEAP32[(wasm2js_i32$0 + 532 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67854, 1)), HEAP32[(wasm2js_i32$0 + 540 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67862, 1)), HEAP32[(wasm2js_i32$0 + 544 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 65925, 1)), HEAP32[(wasm2js_i32$0 + 548 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67935, 1)), HEAP32[(wasm2js_i32$0 + 552 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 65627, 1)), HEAP32[(wasm2js_i32$0 + 556 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67601, 1)), HEAP32[(wasm2js_i32$0 + 560 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67153, 1)), HEAP32[(wasm2js_i32$0 + 564 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67838, 1)), HEAP32[(wasm2js_i32$0 + 568 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 65885, 1)), HEAP32[(wasm2js_i32$0 + 572 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 65912, 1)), HEAP32[(wasm2js_i32$0 + 576 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66999, 1)), HEAP32[(wasm2js_i32$0 + 580 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67876, 1)), HEAP32[(wasm2js_i32$0 + 584 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66862, 1)), HEAP32[(wasm2js_i32$0 + 588 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66628, 3)), HEAP32[(wasm2js_i32$0 + 536 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67258, 1)), HEAP32[(wasm2js_i32$0 + 592 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67344, 1)), HEAP32[(wasm2js_i32$0 + 596 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 66601, 1)), HEAP32[(wasm2js_i32$0 + 600 | 0) >> 2] = wasm2js_i32$1;
(wasm2js_i32$0 = $7_1, wasm2js_i32$1 = $40($6_1 + 108 | 0, 67742, 1)), HEAP32[(wasm2js_i32$0 + 604 | 0) >> 2] = wasm2js_i32$1;
HEAP32[($7_1 + 640 | 0) >> 2] = HEAP32[($6_1 + 116 | 0) >> 2];
label$185 : {
label$186 : {
label$187 : {
if (HEAPU8[($6_1 + 124 | 0) >> 0]) {
break label$187
}
$2_1 = HEAP32[($6_1 + 120 | 0) >> 2];
if (!$2_1) {
break label$187
}
$0_1 = HEAP32[($6_1 + 108 | 0) >> 2];
$12_1 = $0_1 + 16 | 0;
$3_1 = $12_1;
$1_1 = $2_1;
label$188 : while (1) {
$4_1 = $3_1 + 24 | 0;
$11_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = $6_1 + 152 | 0;
HEAP32[$8_1 >> 2] = $11_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $9_1;
$4_1 = $3_1 + 16 | 0;
$11_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = $6_1 + 144 | 0;
HEAP32[$9_1 >> 2] = $11_1;
HEAP32[($9_1 + 4 | 0) >> 2] = $8_1;
$4_1 = $3_1 + 8 | 0;
$11_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = $6_1 + 136 | 0;
HEAP32[$8_1 >> 2] = $11_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $9_1;
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP32[($6_1 + 128 | 0) >> 2] = HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP32[($6_1 + 132 | 0) >> 2] = $8_1;
if (!$60($6_1 + 128 | 0, 66140, 13)) {
$3_1 = HEAP32[($6_1 + 152 | 0) >> 2];
if ($3_1 & 7 | 0) {
break label$187
}
$1_1 = HEAP32[($6_1 + 112 | 0) >> 2];
if ($3_1 >>> 0 > $1_1 >>> 0) {
break label$187
}
$14_1 = HEAP32[($6_1 + 156 | 0) >> 2];
if ($14_1 >>> 0 > ($1_1 - $3_1 | 0) >>> 0) {
break label$187
}
HEAP32[($7_1 + 8 | 0) >> 2] = $14_1;
HEAP32[$7_1 >> 2] = $0_1 + $3_1 | 0;
$14_1 = $7_1 + 12 | 0;
label$190 : while (1) {
$4_1 = $12_1 + 24 | 0;
$3_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = $6_1 + 152 | 0;
HEAP32[$8_1 >> 2] = $3_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $9_1;
$4_1 = $12_1 + 16 | 0;
$3_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = $6_1 + 144 | 0;
HEAP32[$9_1 >> 2] = $3_1;
HEAP32[($9_1 + 4 | 0) >> 2] = $8_1;
$4_1 = $12_1 + 8 | 0;
$3_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = $6_1 + 136 | 0;
HEAP32[$8_1 >> 2] = $3_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $9_1;
$4_1 = $12_1;
$3_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP32[($6_1 + 128 | 0) >> 2] = $3_1;
HEAP32[($6_1 + 132 | 0) >> 2] = $8_1;
if (!$60($6_1 + 128 | 0, 66100, 10)) {
$3_1 = HEAP32[($6_1 + 152 | 0) >> 2];
if ($3_1 >>> 0 > $1_1 >>> 0) {
break label$186
}
if ($3_1 & 7 | 0) {
break label$186
}
$12_1 = HEAP32[($6_1 + 156 | 0) >> 2];
if ($12_1 >>> 0 > ($1_1 - $3_1 | 0) >>> 0) {
break label$186
}
HEAP32[$14_1 >> 2] = $12_1;
$0_1 = $0_1 + $3_1 | 0;
break label$185;
}
$12_1 = $12_1 + 32 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue label$190
}
break label$190;
};
break label$186;
}
$3_1 = $3_1 + 32 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue label$188
}
break label$188;
};
}
HEAP32[$7_1 >> 2] = 0;
HEAP32[($7_1 + 8 | 0) >> 2] = 0;
$14_1 = $7_1 + 12 | 0;
}
HEAP32[$14_1 >> 2] = 0;
HEAP8[($6_1 + 124 | 0) >> 0] = 1;
$0_1 = 0;
}
HEAP32[($7_1 + 4 | 0) >> 2] = $0_1;
$3_1 = $41($6_1 + 108 | 0, 66317, 1);
$0_1 = 1;
label$192 : {
if (!$3_1) {
break label$192
}
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
$0_1 = 1;
if (!($5_1 >= 1.0)) {
break label$192
}
$0_1 = 1;
if (!($5_1 <= 1.0e9)) {
break label$192
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 16 | 0) >> 2] = $3_1 ? 1 : $0_1;
$5_1 = 0.0;
$3_1 = $41($6_1 + 108 | 0, 65892, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
$0_1 = 1;
label$197 : {
if (!($5_1 >= 0.0)) {
break label$197
}
$0_1 = 1;
if (!($5_1 <= 1.0e9)) {
break label$197
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 20 | 0) >> 2] = $3_1 ? 0 : $0_1;
$1_1 = HEAP32[($7_1 + 92 | 0) >> 2];
$12_1 = HEAP32[($7_1 + 88 | 0) >> 2];
$3_1 = $41($6_1 + 108 | 0, 66491, 1);
if ($3_1) {
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
} else {
$5_1 = 0.0
}
$0_1 = 1;
label$202 : {
if (!($5_1 >= +($1_1 | 0))) {
break label$202
}
$0_1 = 1;
if (!(+($12_1 | 0) >= $5_1)) {
break label$202
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 24 | 0) >> 2] = $3_1 ? $1_1 : $0_1;
$5_1 = 0.0;
$1_1 = 1;
$3_1 = $41($6_1 + 108 | 0, 65901, 1);
if ($3_1) {
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
}
$0_1 = 1;
label$206 : {
if (!($5_1 >= 0.0)) {
break label$206
}
$0_1 = 1;
if (!($5_1 <= 1.0e9)) {
break label$206
}
$0_1 = Math_floor($5_1) != $5_1;
}
$3_1 = $0_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
HEAP8[($6_1 + 124 | 0) >> 0] = $3_1;
$3_1 = $3_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
HEAP32[($7_1 + 28 | 0) >> 2] = $3_1 ? 0 : $0_1;
$3_1 = $41($6_1 + 108 | 0, 66015, 1);
label$209 : {
if (!$3_1) {
$5_1 = 0.0;
break label$209;
}
$9_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 | 0);
$5_1 = +wasm2js_scratch_load_f64();
if (!($5_1 >= 2.0)) {
break label$209
}
if (!($5_1 <= 1.0e3)) {
break label$209
}
$1_1 = Math_floor($5_1) != $5_1;
}
$12_1 = 1;
$1_1 = $1_1 | HEAPU8[($6_1 + 124 | 0) >> 0] | 0;
$3_1 = $1_1 & 1 | 0;
if (Math_abs($5_1) < 2147483648.0) {
$0_1 = ~~$5_1
} else {
$0_1 = -2147483648
}
$2_1 = $3_1 ? 2 : $0_1;
HEAP32[($7_1 + 608 | 0) >> 2] = $2_1;
$2_1 = (HEAP32[($7_1 + 184 | 0) >> 2] + (($2_1 + HEAP32[($7_1 + 64 | 0) >> 2] | 0) + Math_imul(HEAP32[($7_1 + 68 | 0) >> 2], HEAP32[($7_1 + 616 | 0) >> 2] + 1 | 0) | 0) | 0) + 2 | 0;
HEAP32[($7_1 + 628 | 0) >> 2] = $2_1;
label$213 : {
if ($3_1) {
break label$213
}
$3_1 = HEAP32[($7_1 + 24 | 0) >> 2];
if (($3_1 | 0) % (HEAP32[($7_1 + 96 | 0) >> 2] | 0) | 0) {
break label$213
}
$0_1 = HEAP32[($7_1 + 16 | 0) >> 2];
if (($0_1 | 0) > (268435456 | 0)) {
break label$213
}
$21_1 = HEAP32[($7_1 + 8 | 0) >> 2];
if (($21_1 >>> 0) % (68 >>> 0) | 0) {
break label$213
}
$18_1 = HEAP32[($7_1 + 28 | 0) >> 2];
$19_1 = HEAP32[($7_1 + 20 | 0) >> 2];
if (($18_1 | $19_1 | 0) & 1073741824 | 0) {
break label$213
}
if (($3_1 - 1 | 0) >>> 0 > 16777215 >>> 0) {
break label$213
}
if ($19_1 & -2147483645 | 0) {
break label$213
}
$4_1 = $3_1 + (($19_1 >>> 2 | 0) & 268435455 | 0) | 0;
$3_1 = 0;
label$214 : {
if ($19_1 >>> 0 >= 1073741824 >>> 0) {
$8_1 = 0;
$9_1 = HEAP32[$14_1 >> 2];
break label$214;
}
$9_1 = $0_1;
$8_1 = $9_1 >> 31 | 0;
}
$4_1 = __wasm_i64_sdiv($9_1, $8_1, 4, 0) >>> 0 < $4_1 >>> 0;
$9_1 = i64toi32_i32$HIGH_BITS;
if ($4_1 & ($9_1 | 0) <= ($3_1 | 0) | 0 | ($3_1 | 0) > ($9_1 | 0) | 0) {
break label$213
}
if ($18_1 & -2147483645 | 0) {
break label$213
}
$8_1 = $2_1;
$4_1 = $8_1 >> 31 | 0;
$9_1 = ($18_1 >>> 2 | 0) & 268435455 | 0;
$15_1 = $8_1 + $9_1 | 0;
$13_1 = $4_1;
$4_1 = $15_1;
$2_1 = $9_1 >>> 0 > $4_1 >>> 0 ? $13_1 + 1 | 0 : $13_1;
label$216 : {
if ($18_1 >>> 0 >= 1073741824 >>> 0) {
$11_1 = 0;
$9_1 = HEAP32[$14_1 >> 2];
break label$216;
}
$11_1 = $0_1 >> 31 | 0;
$9_1 = $0_1;
}
$4_1 = __wasm_i64_sdiv($9_1, $11_1, 4, 0) >>> 0 < $4_1 >>> 0;
$11_1 = $2_1;
$13_1 = i64toi32_i32$HIGH_BITS;
if ($4_1 & ($11_1 | 0) >= ($13_1 | 0) | 0 | ($11_1 | 0) > ($13_1 | 0) | 0) {
break label$213
}
if (!$21_1) {
$12_1 = 0;
break label$213;
}
$31_1 = $0_1;
$32_1 = $0_1 >> 31 | 0;
$25_1 = $6_1 + 152 | 0;
$26_1 = $6_1 + 164 | 0;
$27_1 = $6_1 + 140 | 0;
$2_1 = HEAP32[$7_1 >> 2];
$3_1 = 0;
label$219 : while (1) {
$61($6_1 + 128 | 0, $2_1 + $3_1 | 0, 68);
$5_1 = infinity;
$12_1 = HEAP32[($6_1 + 128 | 0) >> 2];
label$220 : {
if ($12_1 >>> 0 > 17 >>> 0) {
break label$220
}
$0_1 = HEAP32[($6_1 + 132 | 0) >> 2];
$19_1 = $0_1 - 1 | 0;
if ($19_1 >>> 0 > 16777215 >>> 0) {
break label$220
}
$18_1 = HEAP32[($6_1 + 136 | 0) >> 2];
$13_1 = $18_1 - 1 | 0;
if ($13_1 >>> 0 > 16777215 >>> 0) {
break label$220
}
$16_1 = HEAP32[($6_1 + 140 | 0) >> 2];
if ($16_1 & 1073741824 | 0) {
break label$220
}
$28_1 = +($0_1 >>> 0) * +($18_1 >>> 0);
label$221 : {
switch ($12_1 - 16 | 0 | 0) {
case 0:
$12_1 = HEAP32[($6_1 + 176 | 0) >> 2];
if (($12_1 - 1 | 0) >>> 0 > 16777215 >>> 0) {
break label$220
}
if ($18_1 & 15 | 0) {
break label$220
}
if ((HEAP32[($6_1 + 148 | 0) >> 2] | 0) != (1 | 0)) {
break label$220
}
if ((HEAP32[($6_1 + 172 | 0) >> 2] | 0) != (1 | 0)) {
break label$220
}
HEAP32[($6_1 + 72 | 0) >> 2] = HEAP32[($27_1 + 8 | 0) >> 2];
$9_1 = $27_1;
$4_1 = HEAP32[$9_1 >> 2];
$11_1 = HEAP32[($9_1 + 4 | 0) >> 2];
HEAP32[($6_1 + 64 | 0) >> 2] = $4_1;
HEAP32[($6_1 + 68 | 0) >> 2] = $11_1;
if (!$42($7_1, $6_1 - -64 | 0, 4, $0_1, $18_1, 1, 0)) {
break label$220
}
HEAP32[($6_1 + 56 | 0) >> 2] = HEAP32[($25_1 + 8 | 0) >> 2];
$9_1 = $25_1;
$11_1 = HEAP32[$9_1 >> 2];
$4_1 = HEAP32[($9_1 + 4 | 0) >> 2];
HEAP32[($6_1 + 48 | 0) >> 2] = $11_1;
HEAP32[($6_1 + 52 | 0) >> 2] = $4_1;
if (!$42($7_1, $6_1 + 48 | 0, 4, $0_1, $12_1, 1, 0)) {
break label$220
}
HEAP32[($6_1 + 40 | 0) >> 2] = HEAP32[($26_1 + 8 | 0) >> 2];
$9_1 = $26_1;
$0_1 = HEAP32[$9_1 >> 2];
$11_1 = HEAP32[($9_1 + 4 | 0) >> 2];
HEAP32[($6_1 + 32 | 0) >> 2] = $0_1;
HEAP32[($6_1 + 36 | 0) >> 2] = $11_1;
$5_1 = $42($7_1, $6_1 + 32 | 0, 4, $12_1, $18_1, 1, 0) & 1 | 0 ? $28_1 * +($12_1 >>> 0) : infinity;
break label$220;
case 1:
$12_1 = HEAP32[($6_1 + 176 | 0) >> 2];
if (($12_1 - 1 | 0) >>> 0 > 16777215 >>> 0) {
break label$220
}
$19_1 = HEAP32[($6_1 + 180 | 0) >> 2];
$13_1 = $19_1 - 1 | 0;
if ($13_1 >>> 0 > 16777215 >>> 0) {
break label$220
}
$16_1 = HEAP32[($6_1 + 188 | 0) >> 2];
if (($16_1 - 1 | 0) >>> 0 > 16777215 >>> 0) {
break label$220
}
$20_1 = HEAP32[($6_1 + 184 | 0) >> 2];
if (($20_1 | 0) < (0 | 0)) {
break label$220
}
$33_1 = +($12_1 >>> 0);
$34_1 = +($19_1 >>> 0);
$10_1 = +($16_1 >>> 0);
if ($33_1 * $34_1 * $10_1 > 268435456.0) {
break label$220
}
if ($12_1 & 3 | 0 | ($16_1 & 15 | 0) | 0) {
break label$220
}
$22_1 = HEAP32[($6_1 + 164 | 0) >> 2];
if ($22_1 & 3 | 0) {
break label$220
}
HEAP32[($6_1 + 104 | 0) >> 2] = HEAP32[($27_1 + 8 | 0) >> 2];
$9_1 = $27_1;
$11_1 = HEAP32[$9_1 >> 2];
$4_1 = HEAP32[($9_1 + 4 | 0) >> 2];
HEAP32[($6_1 + 96 | 0) >> 2] = $11_1;
HEAP32[($6_1 + 100 | 0) >> 2] = $4_1;
$24_1 = 0;
if (!$42($7_1, $6_1 + 96 | 0, 1, $0_1, $18_1, $16_1, $24_1)) {
break label$220
}
HEAP32[($6_1 + 88 | 0) >> 2] = HEAP32[($25_1 + 8 | 0) >> 2];
$9_1 = $25_1;
$4_1 = HEAP32[$9_1 >> 2];
$11_1 = HEAP32[($9_1 + 4 | 0) >> 2];
HEAP32[($6_1 + 80 | 0) >> 2] = $4_1;
HEAP32[($6_1 + 84 | 0) >> 2] = $11_1;
$23_1 = 0;
$11_1 = 0;
$13_1 = __wasm_i64_mul($13_1, $11_1, $20_1, 0);
$15_1 = $11_1 + i64toi32_i32$HIGH_BITS | 0;
$20_1 = $12_1;
$8_1 = $13_1 + $12_1 | 0;
$15_1 = $13_1 >>> 0 > $8_1 >>> 0 ? $15_1 + 1 | 0 : $15_1;
$12_1 = $42($7_1, $6_1 + 80 | 0, 1, $0_1, $18_1, $8_1, $15_1);
if (($22_1 | 0) < (0 | 0)) {
break label$220
}
if (!$12_1) {
break label$220
}
if ((HEAP32[($6_1 + 168 | 0) >> 2] - 16777217 | 0) >>> 0 < -33554433 >>> 0) {
break label$220
}
if ((HEAP32[($6_1 + 172 | 0) >> 2] - 16777217 | 0) >>> 0 < -33554433 >>> 0) {
break label$220
}
$13_1 = __wasm_i64_mul(__wasm_i64_mul($19_1, 0, $20_1, $23_1), i64toi32_i32$HIGH_BITS, $16_1, $24_1);
$8_1 = i64toi32_i32$HIGH_BITS;
$4_1 = $13_1 + Math_imul($16_1 >>> 4 | 0, 192) | 0;
$8_1 = $13_1 >>> 0 > $4_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$20_1 = $4_1;
$23_1 = $8_1;
$16_1 = $31_1;
$24_1 = $32_1;
if ($22_1 >>> 0 >= 1073741824 >>> 0) {
$16_1 = HEAP32[$14_1 >> 2];
$0_1 = 0;
} else {
$0_1 = $24_1
}
$11_1 = $16_1;
$4_1 = $23_1;
$13_1 = $22_1 & 1073741820 | 0;
$9_1 = $13_1 + $20_1 | 0;
$4_1 = $9_1 >>> 0 < $13_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$15_1 = $4_1;
$4_1 = $0_1;
if ($11_1 >>> 0 < $9_1 >>> 0 & ($15_1 | 0) >= ($4_1 | 0) | 0 | ($4_1 | 0) < ($15_1 | 0) | 0) {
break label$220
}
$5_1 = $28_1 * $33_1 * $34_1 * $10_1;
break label$220;
default:
break label$221;
};
}
$22_1 = HEAP32[($6_1 + 148 | 0) >> 2];
$20_1 = HEAP32[($6_1 + 144 | 0) >> 2];
$29_1 = Math_imul($12_1, 3);
$12_1 = HEAPU8[($29_1 + 68096 | 0) >> 0];
label$226 : {
if (!$12_1) {
if ($16_1) {
break label$220
}
if ($20_1) {
break label$220
}
if (!$22_1) {
break label$226
}
break label$220;
}
if (($16_1 | 0) < (0 | 0)) {
break label$220
}
$30_1 = ($16_1 >>> 0) / ($12_1 >>> 0) | 0;
if ($16_1 - Math_imul($12_1, $30_1) | 0) {
break label$220
}
if (($20_1 - 16777217 | 0) >>> 0 < -33554433 >>> 0) {
break label$220
}
if (($22_1 - 16777217 | 0) >>> 0 < -33554433 >>> 0) {
break label$220
}
$35_1 = $31_1;
$36_1 = $32_1;
if ($16_1 >>> 0 >= 1073741824 >>> 0) {
$36_1 = 0;
$35_1 = HEAP32[$14_1 >> 2];
}
$37_1 = 0;
$11_1 = $22_1;
$4_1 = $11_1 >> 31 | 0;
$16_1 = __wasm_i64_mul($11_1, $4_1, $13_1, 0);
$9_1 = $16_1;
$4_1 = i64toi32_i32$HIGH_BITS;
$24_1 = $4_1;
$13_1 = $9_1;
$15_1 = 63;
$8_1 = $15_1 & 31 | 0;
if (($15_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$11_1 = $4_1 >> 31 | 0;
$4_1 = $4_1 >> $8_1 | 0;
} else {
$11_1 = $4_1 >> $8_1 | 0;
$4_1 = (((1 << $8_1 | 0) - 1 | 0) & $4_1 | 0) << (32 - $8_1 | 0) | 0 | ($13_1 >>> $8_1 | 0) | 0;
}
$9_1 = $4_1 & $16_1 | 0;
$22_1 = $11_1 & $24_1 | 0;
$4_1 = $20_1;
$13_1 = $4_1 >> 31 | 0;
$20_1 = __wasm_i64_mul($4_1, $13_1, $19_1, 0);
$4_1 = $20_1;
$13_1 = i64toi32_i32$HIGH_BITS;
$23_1 = $13_1;
$11_1 = $4_1;
$15_1 = 63;
$8_1 = $15_1 & 31 | 0;
if (($15_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $13_1 >> 31 | 0;
$11_1 = $13_1 >> $8_1 | 0;
} else {
$4_1 = $13_1 >> $8_1 | 0;
$11_1 = (((1 << $8_1 | 0) - 1 | 0) & $13_1 | 0) << (32 - $8_1 | 0) | 0 | ($11_1 >>> $8_1 | 0) | 0;
}
$15_1 = $11_1 & $20_1 | 0;
$8_1 = $15_1 + $9_1 | 0;
$9_1 = ($4_1 & $23_1 | 0) + $22_1 | 0;
$9_1 = $8_1 >>> 0 < $15_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
$15_1 = $8_1;
$13_1 = $8_1 + $30_1 | 0;
$8_1 = $9_1 + $37_1 | 0;
$8_1 = $13_1 >>> 0 < $15_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$11_1 = 0;
if (($8_1 | 0) <= ($11_1 | 0) & 0 | 0 | ($8_1 | 0) < ($11_1 | 0) | 0) {
break label$220
}
$8_1 = 0;
$9_1 = $23_1;
$4_1 = ($20_1 | 0) != (0 | 0) & ($8_1 | 0) <= ($9_1 | 0) | 0 | ($8_1 | 0) < ($9_1 | 0) | 0;
$23_1 = $4_1 ? $20_1 : 0;
$9_1 = $4_1 ? $9_1 : 0;
$8_1 = 0;
$11_1 = $24_1;
$15_1 = ($16_1 | 0) != (0 | 0) & ($8_1 | 0) <= ($11_1 | 0) | 0 | ($8_1 | 0) < ($11_1 | 0) | 0;
$4_1 = $15_1 ? $16_1 : 0;
$13_1 = $9_1 + ($15_1 ? $11_1 : 0) | 0;
$11_1 = $4_1;
$4_1 = $23_1 + $4_1 | 0;
$13_1 = $4_1 >>> 0 < $11_1 >>> 0 ? $13_1 + 1 | 0 : $13_1;
$9_1 = $4_1;
$4_1 = $13_1 + $37_1 | 0;
$11_1 = $30_1;
$8_1 = $11_1 + $9_1 | 0;
$4_1 = $8_1 >>> 0 < $11_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$11_1 = 1;
$15_1 = $8_1 + $11_1 | 0;
$8_1 = $11_1 >>> 0 > $15_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$4_1 = __wasm_i64_sdiv($35_1, $36_1, $12_1, 0) >>> 0 < $15_1 >>> 0;
$13_1 = i64toi32_i32$HIGH_BITS;
if ($4_1 & ($13_1 | 0) <= ($8_1 | 0) | 0 | ($8_1 | 0) > ($13_1 | 0) | 0) {
break label$220
}
}
HEAP32[($6_1 + 24 | 0) >> 2] = HEAP32[($25_1 + 8 | 0) >> 2];
$11_1 = $25_1;
$4_1 = HEAP32[$11_1 >> 2];
$8_1 = HEAP32[($11_1 + 4 | 0) >> 2];
HEAP32[($6_1 + 16 | 0) >> 2] = $4_1;
HEAP32[($6_1 + 20 | 0) >> 2] = $8_1;
if (!$42($7_1, $6_1 + 16 | 0, HEAPU8[($29_1 + 68097 | 0) >> 0], $0_1, $18_1, 1, 0)) {
break label$220
}
HEAP32[($6_1 + 8 | 0) >> 2] = HEAP32[($26_1 + 8 | 0) >> 2];
$11_1 = $26_1;
$9_1 = HEAP32[$11_1 >> 2];
$4_1 = HEAP32[($11_1 + 4 | 0) >> 2];
HEAP32[$6_1 >> 2] = $9_1;
HEAP32[($6_1 + 4 | 0) >> 2] = $4_1;
$5_1 = $42($7_1, $6_1, HEAPU8[($29_1 + 68098 | 0) >> 0], $0_1, $18_1, 1, 0) ? $28_1 : infinity;
}
$17_1 = $17_1 + $5_1;
$3_1 = $3_1 + 68 | 0;
if ($21_1 >>> 0 > $3_1 >>> 0) {
continue label$219
}
break label$219;
};
$12_1 = !($17_1 <= 1.0e10);
}
$7_1 = $12_1 ? 4 : $1_1 & 1 | 0 ? 4 : 0;
}
global$0 = $6_1 + 1152 | 0;
return $7_1;
}

function $39($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0, $41_1 = 0, $42_1 = 0, $43_1 = 0, $44_1 = 0, $45_1 = 0;
$17_1 = global$0 - 304 | 0;
global$0 = $17_1;
$3_1 = $2_1;
$5_1 = HEAP32[($3_1 + 8 | 0) >> 2];
$6_1 = HEAP32[($3_1 + 12 | 0) >> 2];
$11_1 = HEAP32[$3_1 >> 2];
$3_1 = $5_1;
$5_1 = 63;
$4_1 = $3_1 + $5_1 | 0;
$9_1 = $4_1 & -64 | 0;
HEAP32[($0_1 + 1532 | 0) >> 2] = $11_1 ? $11_1 + $9_1 | 0 : 0;
$4_1 = $4_1 >>> 0 < $5_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$15_1 = HEAP32[($0_1 + 16 | 0) >> 2];
$5_1 = ($15_1 | 0) > (256 | 0) ? $15_1 : 256;
$7_1 = $9_1 + $5_1 | 0;
$4_1 = $7_1 >>> 0 < $5_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$13_1 = $7_1;
$7_1 = $4_1;
$4_1 = HEAP32[($0_1 + 96 | 0) >> 2];
$6_1 = $4_1 >> 31 | 0;
$3_1 = $4_1;
$5_1 = 2;
$8_1 = $5_1;
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $3_1 << $8_1 | 0;
$16_1 = 0;
} else {
$4_1 = ((1 << $8_1 | 0) - 1 | 0) & ($3_1 >>> (32 - $8_1 | 0) | 0) | 0 | ($6_1 << $8_1 | 0) | 0;
$16_1 = $3_1 << $8_1 | 0;
}
$6_1 = $16_1;
$3_1 = 0;
$18_1 = $4_1;
$10_1 = ($3_1 | 0) == ($4_1 | 0) & $6_1 >>> 0 > 255 >>> 0 | 0 | $3_1 >>> 0 < $4_1 >>> 0 | 0;
$8_1 = $10_1;
$4_1 = $8_1 ? 63 : 7;
$6_1 = $4_1 + $13_1 | 0;
$7_1 = $6_1 >>> 0 < $4_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$3_1 = $8_1;
$9_1 = $6_1 & ($3_1 ? -64 : -8) | 0;
HEAP32[($0_1 + 1472 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
$6_1 = $7_1 + $18_1 | 0;
$8_1 = $16_1;
$7_1 = $9_1 + $8_1 | 0;
$6_1 = $7_1 >>> 0 < $8_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$14_1 = $7_1;
$7_1 = $6_1;
$6_1 = HEAP32[($0_1 + 88 | 0) >> 2];
$5_1 = $6_1 >> 31 | 0;
$4_1 = $6_1;
$8_1 = 2;
$3_1 = $8_1;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$6_1 = $4_1 << $3_1 | 0;
$9_1 = 0;
} else {
$6_1 = ((1 << $3_1 | 0) - 1 | 0) & ($4_1 >>> (32 - $3_1 | 0) | 0) | 0 | ($5_1 << $3_1 | 0) | 0;
$9_1 = $4_1 << $3_1 | 0;
}
$5_1 = $9_1;
$4_1 = 0;
$13_1 = $6_1;
$10_1 = ($4_1 | 0) == ($6_1 | 0) & $5_1 >>> 0 > 255 >>> 0 | 0 | $4_1 >>> 0 < $6_1 >>> 0 | 0;
$3_1 = $10_1;
$6_1 = $3_1 ? 60 : 4;
$5_1 = $6_1 + $14_1 | 0;
$7_1 = $6_1 >>> 0 > $5_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$3_1 = $3_1 ? -64 : -8;
$18_1 = $7_1;
$16_1 = $3_1 & $5_1 | 0;
HEAP32[($0_1 + 1476 | 0) >> 2] = $11_1 ? $16_1 + $11_1 | 0 : 0;
$6_1 = HEAP32[($0_1 + 612 | 0) >> 2];
$4_1 = $6_1 >> 31 | 0;
$12_1 = $6_1;
$3_1 = $6_1;
$14_1 = $4_1;
$8_1 = $3_1;
$3_1 = 4;
$7_1 = $3_1;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$6_1 = $8_1 << $7_1 | 0;
$19_1 = 0;
} else {
$6_1 = ((1 << $7_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $7_1 | 0) | 0) | 0 | ($4_1 << $7_1 | 0) | 0;
$19_1 = $8_1 << $7_1 | 0;
}
$4_1 = $19_1;
$8_1 = 0;
$24_1 = $6_1;
$10_1 = ($8_1 | 0) == ($6_1 | 0) & $4_1 >>> 0 > 255 >>> 0 | 0 | $6_1 >>> 0 > $8_1 >>> 0 | 0;
$7_1 = $10_1;
$4_1 = $7_1 ? 60 : 4;
$5_1 = $13_1;
$6_1 = $9_1;
$4_1 = $6_1 + $4_1 | 0;
$5_1 = $4_1 >>> 0 < $6_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$3_1 = $4_1;
$4_1 = $5_1 + $18_1 | 0;
$6_1 = $16_1;
$8_1 = $6_1 + $3_1 | 0;
$4_1 = $8_1 >>> 0 < $6_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$3_1 = $7_1 ? -64 : -8;
$13_1 = $4_1;
$9_1 = $3_1 & $8_1 | 0;
HEAP32[($0_1 + 1480 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
$6_1 = $14_1;
$5_1 = $12_1;
$3_1 = 3;
$4_1 = $3_1;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $5_1 << $4_1 | 0;
$16_1 = 0;
} else {
$7_1 = ((1 << $4_1 | 0) - 1 | 0) & ($5_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($6_1 << $4_1 | 0) | 0;
$16_1 = $5_1 << $4_1 | 0;
}
$6_1 = $16_1;
$18_1 = $7_1;
$5_1 = 0;
$10_1 = ($7_1 | 0) == ($5_1 | 0) & $6_1 >>> 0 > 255 >>> 0 | 0 | $5_1 >>> 0 < $7_1 >>> 0 | 0;
$4_1 = $10_1;
$5_1 = $4_1 ? 56 : 0;
$7_1 = $19_1;
$6_1 = $5_1 + $7_1 | 0;
$8_1 = $24_1;
$8_1 = $6_1 >>> 0 < $7_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$3_1 = $6_1;
$7_1 = $9_1;
$5_1 = $3_1 + $7_1 | 0;
$6_1 = $8_1 + $13_1 | 0;
$6_1 = $5_1 >>> 0 < $7_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$3_1 = $4_1 ? -64 : -8;
$7_1 = $6_1;
$9_1 = $3_1 & $5_1 | 0;
$3_1 = $16_1;
$6_1 = $9_1 + $3_1 | 0;
$5_1 = $7_1 + $18_1 | 0;
$5_1 = $3_1 >>> 0 > $6_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$8_1 = $2_1;
$16_1 = $6_1;
HEAP32[($8_1 + 8 | 0) >> 2] = $6_1;
$18_1 = $5_1;
HEAP32[($8_1 + 12 | 0) >> 2] = $5_1;
HEAP32[($0_1 + 1484 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
HEAP32[($0_1 + 1248 | 0) >> 2] = $0_1;
$15_1 = HEAP32[$1_1 >> 2];
$63($17_1 + 24 | 0, 0, 280);
HEAP32[($17_1 + 24 | 0) >> 2] = $0_1;
$10_1 = $17_1 + 16 | 0;
$8_1 = $10_1;
HEAP32[$8_1 >> 2] = 0;
HEAP32[($8_1 + 4 | 0) >> 2] = 0;
$8_1 = $17_1;
HEAP32[($8_1 + 8 | 0) >> 2] = 0;
HEAP32[($8_1 + 12 | 0) >> 2] = 0;
$14($8_1 + 24 | 0, $15_1, $8_1 + 8 | 0);
$7_1 = $10_1;
$9_1 = HEAP32[$7_1 >> 2];
$3_1 = $9_1;
$8_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$13_1 = $8_1;
$5_1 = $0_1;
HEAP32[($5_1 + 1536 | 0) >> 2] = $3_1;
HEAP32[($5_1 + 1540 | 0) >> 2] = $8_1;
if (!HEAP32[($1_1 + 12 | 0) >> 2]) {
$63($17_1 + 24 | 0, 0, 280);
HEAP32[($17_1 + 24 | 0) >> 2] = $0_1;
$5_1 = $10_1;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $17_1;
HEAP32[($5_1 + 8 | 0) >> 2] = 0;
HEAP32[($5_1 + 12 | 0) >> 2] = 0;
$14($5_1 + 24 | 0, 8e3, $5_1 + 8 | 0);
$7_1 = $10_1;
$12_1 = HEAP32[$7_1 >> 2];
$14_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$3_1 = $14_1;
$5_1 = $13_1;
$4_1 = ($3_1 | 0) == ($5_1 | 0) & $9_1 >>> 0 > $12_1 >>> 0 | 0 | $5_1 >>> 0 > $3_1 >>> 0 | 0;
$9_1 = $4_1 ? $9_1 : $12_1;
$6_1 = $9_1;
$8_1 = $0_1;
HEAP32[($8_1 + 1536 | 0) >> 2] = $6_1;
$13_1 = $4_1 ? $5_1 : $3_1;
HEAP32[($8_1 + 1540 | 0) >> 2] = $13_1;
$63($17_1 + 24 | 0, 0, 280);
HEAP32[($17_1 + 24 | 0) >> 2] = $8_1;
HEAP32[$7_1 >> 2] = 0;
HEAP32[($7_1 + 4 | 0) >> 2] = 0;
$8_1 = $17_1;
HEAP32[($8_1 + 8 | 0) >> 2] = 0;
HEAP32[($8_1 + 12 | 0) >> 2] = 0;
$14($8_1 + 24 | 0, 11025, $8_1 + 8 | 0);
$4_1 = $7_1;
$12_1 = HEAP32[$4_1 >> 2];
$14_1 = HEAP32[($4_1 + 4 | 0) >> 2];
$5_1 = $14_1;
$8_1 = $13_1;
$3_1 = $5_1;
$7_1 = ($8_1 | 0) == ($3_1 | 0) & $6_1 >>> 0 > $12_1 >>> 0 | 0 | $3_1 >>> 0 < $8_1 >>> 0 | 0;
$9_1 = $7_1 ? $6_1 : $12_1;
$4_1 = $9_1;
$3_1 = $0_1;
HEAP32[($3_1 + 1536 | 0) >> 2] = $4_1;
$13_1 = $7_1 ? $8_1 : $5_1;
HEAP32[($3_1 + 1540 | 0) >> 2] = $13_1;
$63($17_1 + 24 | 0, 0, 280);
HEAP32[($17_1 + 24 | 0) >> 2] = $3_1;
$3_1 = $10_1;
HEAP32[$3_1 >> 2] = 0;
HEAP32[($3_1 + 4 | 0) >> 2] = 0;
$3_1 = $17_1;
HEAP32[($3_1 + 8 | 0) >> 2] = 0;
HEAP32[($3_1 + 12 | 0) >> 2] = 0;
$14($3_1 + 24 | 0, 12e3, $3_1 + 8 | 0);
$7_1 = $10_1;
$12_1 = HEAP32[$7_1 >> 2];
$14_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$6_1 = $14_1;
$3_1 = $13_1;
$5_1 = $6_1;
$4_1 = ($3_1 | 0) == ($5_1 | 0) & $4_1 >>> 0 > $12_1 >>> 0 | 0 | $3_1 >>> 0 > $5_1 >>> 0 | 0;
$9_1 = $4_1 ? $9_1 : $12_1;
$8_1 = $9_1;
$5_1 = $0_1;
HEAP32[($5_1 + 1536 | 0) >> 2] = $8_1;
$13_1 = $4_1 ? $3_1 : $6_1;
HEAP32[($5_1 + 1540 | 0) >> 2] = $13_1;
$63($17_1 + 24 | 0, 0, 280);
HEAP32[($17_1 + 24 | 0) >> 2] = $5_1;
$5_1 = $7_1;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $17_1;
HEAP32[($5_1 + 8 | 0) >> 2] = 0;
HEAP32[($5_1 + 12 | 0) >> 2] = 0;
$14($5_1 + 24 | 0, 16e3, $5_1 + 8 | 0);
$4_1 = $7_1;
$12_1 = HEAP32[$4_1 >> 2];
$14_1 = HEAP32[($4_1 + 4 | 0) >> 2];
$3_1 = $14_1;
$5_1 = $13_1;
$7_1 = ($3_1 | 0) == ($5_1 | 0) & $9_1 >>> 0 > $12_1 >>> 0 | 0 | $5_1 >>> 0 > $3_1 >>> 0 | 0;
$9_1 = $7_1 ? $9_1 : $12_1;
$4_1 = $9_1;
$8_1 = $0_1;
HEAP32[($8_1 + 1536 | 0) >> 2] = $4_1;
$13_1 = $7_1 ? $5_1 : $3_1;
HEAP32[($8_1 + 1540 | 0) >> 2] = $13_1;
$63($17_1 + 24 | 0, 0, 280);
HEAP32[($17_1 + 24 | 0) >> 2] = $8_1;
$8_1 = $10_1;
HEAP32[$8_1 >> 2] = 0;
HEAP32[($8_1 + 4 | 0) >> 2] = 0;
$8_1 = $17_1;
HEAP32[($8_1 + 8 | 0) >> 2] = 0;
HEAP32[($8_1 + 12 | 0) >> 2] = 0;
$14($8_1 + 24 | 0, 22050, $8_1 + 8 | 0);
$7_1 = $10_1;
$12_1 = HEAP32[$7_1 >> 2];
$14_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$5_1 = $14_1;
$8_1 = $13_1;
$3_1 = $5_1;
$4_1 = ($8_1 | 0) == ($3_1 | 0) & $4_1 >>> 0 > $12_1 >>> 0 | 0 | $3_1 >>> 0 < $8_1 >>> 0 | 0;
$9_1 = $4_1 ? $9_1 : $12_1;
$6_1 = $9_1;
$3_1 = $0_1;
HEAP32[($3_1 + 1536 | 0) >> 2] = $6_1;
$13_1 = $4_1 ? $8_1 : $5_1;
HEAP32[($3_1 + 1540 | 0) >> 2] = $13_1;
$63($17_1 + 24 | 0, 0, 280);
HEAP32[($17_1 + 24 | 0) >> 2] = $3_1;
$3_1 = $7_1;
HEAP32[$3_1 >> 2] = 0;
HEAP32[($3_1 + 4 | 0) >> 2] = 0;
$3_1 = $17_1;
HEAP32[($3_1 + 8 | 0) >> 2] = 0;
HEAP32[($3_1 + 12 | 0) >> 2] = 0;
$14($3_1 + 24 | 0, 24e3, $3_1 + 8 | 0);
$4_1 = $7_1;
$12_1 = HEAP32[$4_1 >> 2];
$14_1 = HEAP32[($4_1 + 4 | 0) >> 2];
$4_1 = $14_1;
$3_1 = $13_1;
$7_1 = ($3_1 | 0) == ($4_1 | 0) & $6_1 >>> 0 > $12_1 >>> 0 | 0 | $3_1 >>> 0 > $4_1 >>> 0 | 0;
$9_1 = $7_1 ? $6_1 : $12_1;
$6_1 = $9_1;
$5_1 = $0_1;
HEAP32[($5_1 + 1536 | 0) >> 2] = $6_1;
$13_1 = $7_1 ? $3_1 : $4_1;
HEAP32[($5_1 + 1540 | 0) >> 2] = $13_1;
$63($17_1 + 24 | 0, 0, 280);
HEAP32[($17_1 + 24 | 0) >> 2] = $5_1;
$5_1 = $10_1;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $17_1;
HEAP32[($5_1 + 8 | 0) >> 2] = 0;
HEAP32[($5_1 + 12 | 0) >> 2] = 0;
$14($5_1 + 24 | 0, 32e3, $5_1 + 8 | 0);
$7_1 = $10_1;
$12_1 = HEAP32[$7_1 >> 2];
$14_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$3_1 = $14_1;
$5_1 = $13_1;
$4_1 = ($3_1 | 0) == ($5_1 | 0) & $6_1 >>> 0 > $12_1 >>> 0 | 0 | $5_1 >>> 0 > $3_1 >>> 0 | 0;
$9_1 = $4_1 ? $6_1 : $12_1;
$6_1 = $9_1;
$8_1 = $0_1;
HEAP32[($8_1 + 1536 | 0) >> 2] = $6_1;
$13_1 = $4_1 ? $5_1 : $3_1;
HEAP32[($8_1 + 1540 | 0) >> 2] = $13_1;
$63($17_1 + 24 | 0, 0, 280);
HEAP32[($17_1 + 24 | 0) >> 2] = $8_1;
HEAP32[$7_1 >> 2] = 0;
HEAP32[($7_1 + 4 | 0) >> 2] = 0;
$8_1 = $17_1;
HEAP32[($8_1 + 8 | 0) >> 2] = 0;
HEAP32[($8_1 + 12 | 0) >> 2] = 0;
$14($8_1 + 24 | 0, 44100, $8_1 + 8 | 0);
$4_1 = $7_1;
$12_1 = HEAP32[$4_1 >> 2];
$14_1 = HEAP32[($4_1 + 4 | 0) >> 2];
$5_1 = $14_1;
$8_1 = $13_1;
$3_1 = $5_1;
$7_1 = ($8_1 | 0) == ($3_1 | 0) & $6_1 >>> 0 > $12_1 >>> 0 | 0 | $3_1 >>> 0 < $8_1 >>> 0 | 0;
$9_1 = $7_1 ? $6_1 : $12_1;
$4_1 = $9_1;
$3_1 = $0_1;
HEAP32[($3_1 + 1536 | 0) >> 2] = $4_1;
$13_1 = $7_1 ? $8_1 : $5_1;
HEAP32[($3_1 + 1540 | 0) >> 2] = $13_1;
$63($17_1 + 24 | 0, 0, 280);
HEAP32[($17_1 + 24 | 0) >> 2] = $3_1;
$3_1 = $10_1;
HEAP32[$3_1 >> 2] = 0;
HEAP32[($3_1 + 4 | 0) >> 2] = 0;
$3_1 = $17_1;
HEAP32[($3_1 + 8 | 0) >> 2] = 0;
HEAP32[($3_1 + 12 | 0) >> 2] = 0;
$14($3_1 + 24 | 0, 48e3, $3_1 + 8 | 0);
$7_1 = $10_1;
$12_1 = HEAP32[$7_1 >> 2];
$14_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$6_1 = $14_1;
$3_1 = $13_1;
$5_1 = $6_1;
$4_1 = ($3_1 | 0) == ($5_1 | 0) & $4_1 >>> 0 > $12_1 >>> 0 | 0 | $3_1 >>> 0 > $5_1 >>> 0 | 0;
$9_1 = $4_1 ? $9_1 : $12_1;
$8_1 = $9_1;
$5_1 = $0_1;
HEAP32[($5_1 + 1536 | 0) >> 2] = $8_1;
$13_1 = $4_1 ? $3_1 : $6_1;
HEAP32[($5_1 + 1540 | 0) >> 2] = $13_1;
}
$8_1 = $13_1;
$5_1 = 0;
$10_1 = ($8_1 | 0) == ($5_1 | 0) & $9_1 >>> 0 > 255 >>> 0 | 0 | $5_1 >>> 0 < $8_1 >>> 0 | 0;
$7_1 = $10_1;
$8_1 = $16_1;
$4_1 = ($7_1 ? 56 : 0) + $8_1 | 0;
$6_1 = $18_1;
$6_1 = $4_1 >>> 0 < $8_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$5_1 = $7_1;
$16_1 = $4_1 & ($5_1 ? -64 : -8) | 0;
HEAP32[($0_1 + 1528 | 0) >> 2] = $11_1 ? $16_1 + $11_1 | 0 : 0;
$4_1 = $6_1 + $13_1 | 0;
$7_1 = $16_1;
$6_1 = $9_1 + $7_1 | 0;
$13_1 = $6_1;
$6_1 = $6_1 >>> 0 < $7_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$3_1 = HEAP32[($0_1 + 188 | 0) >> 2] + HEAP32[($0_1 + 184 | 0) >> 2] | 0;
$4_1 = $3_1 >> 31 | 0;
$8_1 = $3_1;
$7_1 = 3;
$5_1 = $7_1;
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$3_1 = $8_1 << $5_1 | 0;
$12_1 = 0;
} else {
$3_1 = ((1 << $5_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $5_1 | 0) | 0) | 0 | ($4_1 << $5_1 | 0) | 0;
$12_1 = $8_1 << $5_1 | 0;
}
$4_1 = $12_1;
$8_1 = 0;
$14_1 = $3_1;
$10_1 = ($8_1 | 0) == ($3_1 | 0) & $4_1 >>> 0 > 255 >>> 0 | 0 | $3_1 >>> 0 > $8_1 >>> 0 | 0;
$5_1 = $10_1;
$3_1 = $5_1 ? 63 : 7;
$4_1 = $3_1 + $13_1 | 0;
$6_1 = $4_1 >>> 0 < $3_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$5_1 = $5_1 ? -64 : -8;
$13_1 = $6_1;
$9_1 = $4_1 & $5_1 | 0;
HEAP32[($0_1 + 1552 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
$3_1 = HEAP32[($0_1 + 352 | 0) >> 2];
$8_1 = $3_1 >> 31 | 0;
$7_1 = $3_1;
$5_1 = 3;
$6_1 = $5_1;
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$3_1 = $7_1 << $6_1 | 0;
$16_1 = 0;
} else {
$3_1 = ((1 << $6_1 | 0) - 1 | 0) & ($7_1 >>> (32 - $6_1 | 0) | 0) | 0 | ($8_1 << $6_1 | 0) | 0;
$16_1 = $7_1 << $6_1 | 0;
}
$8_1 = $16_1;
$7_1 = 0;
$18_1 = $3_1;
$10_1 = ($7_1 | 0) == ($3_1 | 0) & $8_1 >>> 0 > 255 >>> 0 | 0 | $3_1 >>> 0 > $7_1 >>> 0 | 0;
$6_1 = $10_1;
$8_1 = $6_1 ? 56 : 0;
$4_1 = $14_1;
$3_1 = $12_1;
$8_1 = $8_1 + $3_1 | 0;
$4_1 = $8_1 >>> 0 < $3_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$5_1 = $8_1;
$8_1 = $4_1 + $13_1 | 0;
$3_1 = $9_1;
$7_1 = $5_1 + $3_1 | 0;
$8_1 = $7_1 >>> 0 < $3_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$3_1 = $7_1;
$9_1 = $3_1 & ($6_1 ? -64 : -8) | 0;
HEAP32[($0_1 + 1556 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
$7_1 = $8_1 + $18_1 | 0;
$5_1 = $16_1;
$8_1 = $9_1 + $5_1 | 0;
$7_1 = $8_1 >>> 0 < $5_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$5_1 = $7_1;
$22_1 = HEAP32[($0_1 + 396 | 0) >> 2];
$4_1 = $22_1;
$7_1 = $4_1 >> 31 | 0;
$37_1 = $4_1;
$38_1 = $7_1;
$9_1 = __wasm_i64_mul($4_1, $7_1, 56, 0);
$3_1 = $9_1;
$7_1 = i64toi32_i32$HIGH_BITS;
$13_1 = $7_1;
$4_1 = 0;
$10_1 = ($7_1 | 0) == ($4_1 | 0) & $3_1 >>> 0 > 255 >>> 0 | 0 | $4_1 >>> 0 < $7_1 >>> 0 | 0;
$6_1 = $10_1;
$7_1 = $6_1 ? 56 : 0;
$3_1 = $8_1 + $7_1 | 0;
$8_1 = $3_1 >>> 0 < $7_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$4_1 = $6_1;
$6_1 = $4_1 ? -64 : -8;
$7_1 = $8_1;
$16_1 = $3_1 & $6_1 | 0;
$6_1 = $9_1;
$8_1 = $16_1 + $6_1 | 0;
$3_1 = $7_1 + $13_1 | 0;
$5_1 = $2_1;
$9_1 = $8_1;
HEAP32[($5_1 + 8 | 0) >> 2] = $8_1;
$13_1 = $6_1 >>> 0 > $8_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
HEAP32[($5_1 + 12 | 0) >> 2] = $13_1;
$31_1 = $11_1 + $16_1 | 0;
HEAP32[($0_1 + 1576 | 0) >> 2] = $11_1 ? $31_1 : 0;
$35_1 = HEAP32[($0_1 + 616 | 0) >> 2];
label$2 : {
if (($22_1 | 0) <= (0 | 0)) {
$20_1 = HEAP32[($0_1 + 68 | 0) >> 2];
$5_1 = $20_1;
$3_1 = $5_1 >> 31 | 0;
$20_1 = $5_1;
$32_1 = $3_1;
$7_1 = $5_1;
$6_1 = 3;
$4_1 = $6_1;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $7_1 << $4_1 | 0;
$26_1 = 0;
} else {
$5_1 = ((1 << $4_1 | 0) - 1 | 0) & ($7_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($3_1 << $4_1 | 0) | 0;
$26_1 = $7_1 << $4_1 | 0;
}
$28_1 = $5_1;
break label$2;
}
$20_1 = HEAP32[($0_1 + 68 | 0) >> 2];
$7_1 = $20_1;
$5_1 = $7_1 >> 31 | 0;
$20_1 = $7_1;
$3_1 = $7_1;
$32_1 = $5_1;
$6_1 = 3;
$4_1 = $6_1;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $3_1 << $4_1 | 0;
$26_1 = 0;
} else {
$7_1 = ((1 << $4_1 | 0) - 1 | 0) & ($3_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($5_1 << $4_1 | 0) | 0;
$26_1 = $3_1 << $4_1 | 0;
}
$28_1 = $7_1;
$3_1 = $35_1 + 1 | 0;
$7_1 = $3_1 >> 31 | 0;
$16_1 = __wasm_i64_mul($26_1, $28_1, $3_1, $7_1);
$5_1 = $16_1;
$7_1 = i64toi32_i32$HIGH_BITS;
$18_1 = $7_1;
$3_1 = 0;
$10_1 = ($7_1 | 0) == ($3_1 | 0) & $5_1 >>> 0 > 255 >>> 0 | 0 | $3_1 >>> 0 < $7_1 >>> 0 | 0;
$4_1 = $10_1;
$12_1 = $4_1 ? -64 : -8;
$14_1 = -1;
$19_1 = $4_1 ? 63 : 7;
$24_1 = 0;
$27_1 = $22_1 & 1 | 0;
label$4 : {
if (($22_1 | 0) == (1 | 0)) {
$15_1 = 0;
break label$4;
}
$23_1 = $22_1 & 2147483646 | 0;
$10_1 = $31_1 + 104 | 0;
$15_1 = 0;
$21_1 = $20_1 << 3 | 0;
label$6 : while (1) {
$8_1 = $13_1 + $24_1 | 0;
$3_1 = $19_1;
$6_1 = $9_1 + $3_1 | 0;
$4_1 = $6_1;
$6_1 = $18_1 + ($14_1 & ($3_1 >>> 0 > $4_1 >>> 0 ? $8_1 + 1 | 0 : $8_1) | 0) | 0;
$29_1 = $4_1 & $12_1 | 0;
$3_1 = $16_1;
$7_1 = $29_1 + $3_1 | 0;
$6_1 = $7_1 >>> 0 < $3_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$9_1 = $7_1;
$13_1 = $6_1;
if ($11_1) {
$25_1 = $11_1 + $29_1 | 0;
HEAP32[($10_1 - 56 | 0) >> 2] = $25_1;
HEAP32[($10_1 - 52 | 0) >> 2] = $21_1 + $25_1 | 0;
}
$7_1 = $13_1 + $24_1 | 0;
$3_1 = $19_1;
$4_1 = $9_1 + $3_1 | 0;
$9_1 = $4_1 & $12_1 | 0;
$13_1 = $14_1 & ($3_1 >>> 0 > $4_1 >>> 0 ? $7_1 + 1 | 0 : $7_1) | 0;
if ($11_1) {
$25_1 = $9_1 + $11_1 | 0;
HEAP32[$10_1 >> 2] = $25_1;
HEAP32[($10_1 + 4 | 0) >> 2] = $21_1 + $25_1 | 0;
}
$4_1 = $13_1 + $18_1 | 0;
$3_1 = $16_1;
$8_1 = $3_1 + $9_1 | 0;
$4_1 = $8_1 >>> 0 < $3_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$9_1 = $8_1;
$13_1 = $4_1;
$10_1 = $10_1 + 112 | 0;
$15_1 = $15_1 + 2 | 0;
if (($15_1 | 0) != ($23_1 | 0)) {
continue label$6
}
break label$6;
};
}
if (!$27_1) {
break label$2
}
$8_1 = $13_1 + $24_1 | 0;
$3_1 = $19_1;
$6_1 = $9_1 + $3_1 | 0;
$4_1 = $6_1;
$6_1 = $18_1 + ($14_1 & ($3_1 >>> 0 > $4_1 >>> 0 ? $8_1 + 1 | 0 : $8_1) | 0) | 0;
$12_1 = $4_1 & $12_1 | 0;
$3_1 = $16_1;
$7_1 = $12_1 + $3_1 | 0;
$6_1 = $7_1 >>> 0 < $3_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$9_1 = $7_1;
$13_1 = $6_1;
if (!$11_1) {
break label$2
}
$10_1 = Math_imul($15_1, 56) + $31_1 | 0;
$15_1 = $11_1 + $12_1 | 0;
HEAP32[($10_1 + 48 | 0) >> 2] = $15_1;
HEAP32[($10_1 + 52 | 0) >> 2] = ($20_1 << 3 | 0) + $15_1 | 0;
}
$10_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$10_1 = $10_1 ? $10_1 : 200;
HEAP32[($0_1 + 1236 | 0) >> 2] = $10_1;
$15_1 = (($35_1 + Math_imul(HEAP32[($0_1 + 620 | 0) >> 2], $22_1 - 1 | 0) | 0 | 0) / (2 | 0) | 0) + 1 | 0;
$31_1 = ($10_1 | 0) > ($15_1 | 0) ? $10_1 : $15_1;
HEAP32[($0_1 + 1240 | 0) >> 2] = $31_1;
$8_1 = $31_1;
$6_1 = $8_1 >> 31 | 0;
$42_1 = __wasm_i64_mul($8_1, $6_1, 24, 0);
$5_1 = $42_1;
$8_1 = 0;
$6_1 = i64toi32_i32$HIGH_BITS;
$43_1 = $6_1;
$10_1 = ($8_1 | 0) == ($6_1 | 0) & $5_1 >>> 0 > 255 >>> 0 | 0 | $6_1 >>> 0 > $8_1 >>> 0 | 0;
$4_1 = $10_1;
$44_1 = $4_1 ? -64 : -8;
$45_1 = -1;
$3_1 = $38_1;
$4_1 = $37_1;
$6_1 = 3;
$5_1 = $6_1;
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$8_1 = $4_1 << $5_1 | 0;
$29_1 = 0;
} else {
$8_1 = ((1 << $5_1 | 0) - 1 | 0) & ($4_1 >>> (32 - $5_1 | 0) | 0) | 0 | ($3_1 << $5_1 | 0) | 0;
$29_1 = $4_1 << $5_1 | 0;
}
$1_1 = $29_1;
$5_1 = $10_1;
$4_1 = $5_1 ? 56 : 0;
$36_1 = $8_1;
$7_1 = $8_1;
$8_1 = $1_1 + $4_1 | 0;
$7_1 = $4_1 >>> 0 > $8_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$37_1 = $8_1;
$38_1 = $7_1;
$7_1 = $28_1;
$5_1 = 0;
$10_1 = ($7_1 | 0) == ($5_1 | 0) & $26_1 >>> 0 > 255 >>> 0 | 0 | $5_1 >>> 0 < $7_1 >>> 0 | 0;
$6_1 = $10_1;
$30_1 = $6_1 ? -64 : -8;
$27_1 = -1;
$3_1 = $6_1;
$33_1 = $3_1 ? 63 : 7;
$34_1 = 0;
$7_1 = 0;
$6_1 = $36_1;
$10_1 = ($7_1 | 0) == ($6_1 | 0) & $1_1 >>> 0 > 255 >>> 0 | 0 | $6_1 >>> 0 > $7_1 >>> 0 | 0;
$4_1 = $10_1;
$16_1 = $4_1 ? -64 : -8;
$18_1 = -1;
$3_1 = $4_1;
$12_1 = $3_1 ? 63 : 7;
$14_1 = 0;
$24_1 = __wasm_i64_mul($20_1, $32_1, 168, 0);
$3_1 = $24_1;
$4_1 = i64toi32_i32$HIGH_BITS;
$39_1 = $4_1;
$6_1 = 0;
$10_1 = ($4_1 | 0) == ($6_1 | 0) & $3_1 >>> 0 > 255 >>> 0 | 0 | $4_1 >>> 0 > $6_1 >>> 0 | 0;
$5_1 = $10_1;
$40_1 = $5_1 ? -64 : -8;
$18_1 = -1;
$3_1 = $5_1;
$41_1 = $3_1 ? 63 : 7;
$14_1 = 0;
$25_1 = $20_1 & 2147483646 | 0;
$35_1 = $20_1 & 1 | 0;
$1_1 = $0_1 + 1600 | 0;
$23_1 = 0;
label$9 : while (1) {
$8_1 = $13_1 + $14_1 | 0;
$6_1 = $41_1;
$7_1 = $6_1 + $9_1 | 0;
$8_1 = $7_1 >>> 0 < $6_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$22_1 = Math_imul($23_1, 496) + $1_1 | 0;
$9_1 = $7_1 & $40_1 | 0;
$21_1 = $11_1 ? $9_1 + $11_1 | 0 : 0;
HEAP32[($22_1 + 56 | 0) >> 2] = $21_1;
$7_1 = $39_1 + ($8_1 & $18_1 | 0) | 0;
$6_1 = $24_1;
$4_1 = $6_1 + $9_1 | 0;
$7_1 = $4_1 >>> 0 < $6_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$9_1 = $4_1;
$13_1 = $7_1;
label$10 : {
if (($20_1 | 0) <= (0 | 0)) {
$4_1 = $13_1 + $14_1 | 0;
$6_1 = $41_1;
$5_1 = $6_1 + $9_1 | 0;
$4_1 = $5_1 >>> 0 < $6_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$9_1 = $5_1 & $40_1 | 0;
HEAP32[($22_1 + 120 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
$5_1 = ($4_1 & $18_1 | 0) + $39_1 | 0;
$6_1 = $24_1;
$8_1 = $6_1 + $9_1 | 0;
$5_1 = $8_1 >>> 0 < $6_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$9_1 = $8_1;
$13_1 = $5_1;
break label$10;
}
$10_1 = $21_1 + 160 | 0;
$15_1 = $20_1;
label$12 : while (1) {
$3_1 = $37_1;
$8_1 = $13_1 + $14_1 | 0;
$6_1 = $12_1;
$7_1 = $6_1 + $9_1 | 0;
$8_1 = $7_1 >>> 0 < $6_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$4_1 = $7_1;
$7_1 = ($8_1 & $18_1 | 0) + $38_1 | 0;
$19_1 = $4_1 & $16_1 | 0;
$6_1 = $19_1;
$4_1 = $6_1 + $3_1 | 0;
$7_1 = $4_1 >>> 0 < $6_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$9_1 = $4_1 & $44_1 | 0;
$13_1 = $7_1 & $45_1 | 0;
if ($21_1) {
HEAP32[($10_1 - 148 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
HEAP32[$10_1 >> 2] = $11_1 ? $11_1 + $19_1 | 0 : 0;
}
$4_1 = $13_1 + $43_1 | 0;
$6_1 = $42_1;
$5_1 = $6_1 + $9_1 | 0;
$4_1 = $5_1 >>> 0 < $6_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$9_1 = $5_1;
$13_1 = $4_1;
$10_1 = $10_1 + 168 | 0;
$15_1 = $15_1 - 1 | 0;
if ($15_1) {
continue label$12
}
break label$12;
};
$21_1 = 0;
$5_1 = $13_1 + $14_1 | 0;
$6_1 = $41_1;
$3_1 = $6_1 + $9_1 | 0;
$5_1 = $3_1 >>> 0 < $6_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$9_1 = $3_1 & $40_1 | 0;
$15_1 = $11_1 ? $9_1 + $11_1 | 0 : 0;
HEAP32[($22_1 + 120 | 0) >> 2] = $15_1;
$3_1 = $39_1 + ($5_1 & $18_1 | 0) | 0;
$6_1 = $24_1;
$7_1 = $6_1 + $9_1 | 0;
$3_1 = $7_1 >>> 0 < $6_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$9_1 = $7_1;
$13_1 = $3_1;
if (($20_1 | 0) != (1 | 0)) {
$10_1 = $15_1 + 328 | 0;
label$15 : while (1) {
$7_1 = $13_1 + $14_1 | 0;
$6_1 = $12_1;
$4_1 = $6_1 + $9_1 | 0;
$7_1 = $4_1 >>> 0 < $6_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$3_1 = $4_1;
$4_1 = $36_1 + ($7_1 & $18_1 | 0) | 0;
$19_1 = $3_1 & $16_1 | 0;
$6_1 = $29_1;
$5_1 = $19_1 + $6_1 | 0;
$4_1 = $5_1 >>> 0 < $6_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$9_1 = $5_1;
$13_1 = $4_1;
if ($15_1) {
HEAP32[($10_1 - 316 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
HEAP32[($10_1 - 168 | 0) >> 2] = $11_1 ? $11_1 + $19_1 | 0 : 0;
}
$5_1 = $13_1 + $14_1 | 0;
$6_1 = $12_1;
$3_1 = $6_1 + $9_1 | 0;
$5_1 = $3_1 >>> 0 < $6_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$4_1 = $3_1;
$3_1 = $36_1 + ($5_1 & $18_1 | 0) | 0;
$19_1 = $4_1 & $16_1 | 0;
$6_1 = $29_1;
$7_1 = $19_1 + $6_1 | 0;
$3_1 = $7_1 >>> 0 < $6_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$9_1 = $7_1;
$13_1 = $3_1;
if ($15_1) {
HEAP32[($10_1 - 148 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
HEAP32[$10_1 >> 2] = $11_1 ? $11_1 + $19_1 | 0 : 0;
}
$10_1 = $10_1 + 336 | 0;
$21_1 = $21_1 + 2 | 0;
if (($21_1 | 0) != ($25_1 | 0)) {
continue label$15
}
break label$15;
};
}
if (!$35_1) {
break label$10
}
$7_1 = $13_1 + $14_1 | 0;
$6_1 = $12_1;
$4_1 = $6_1 + $9_1 | 0;
$7_1 = $4_1 >>> 0 < $6_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$3_1 = $4_1;
$4_1 = $36_1 + ($7_1 & $18_1 | 0) | 0;
$19_1 = $3_1 & $16_1 | 0;
$6_1 = $29_1;
$5_1 = $19_1 + $6_1 | 0;
$4_1 = $5_1 >>> 0 < $6_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$9_1 = $5_1;
$13_1 = $4_1;
if (!$15_1) {
break label$10
}
$10_1 = Math_imul($21_1, 168) + $15_1 | 0;
HEAP32[($10_1 + 12 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
HEAP32[($10_1 + 160 | 0) >> 2] = $11_1 ? $11_1 + $19_1 | 0 : 0;
}
$5_1 = $13_1 + $34_1 | 0;
$6_1 = $33_1;
$3_1 = $6_1 + $9_1 | 0;
$5_1 = $3_1 >>> 0 < $6_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$9_1 = $3_1 & $30_1 | 0;
HEAP32[($22_1 + 440 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
$3_1 = $28_1 + ($5_1 & $27_1 | 0) | 0;
$6_1 = $26_1;
$7_1 = $6_1 + $9_1 | 0;
$3_1 = $7_1 >>> 0 < $6_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$9_1 = $7_1;
$13_1 = $3_1;
$23_1 = $23_1 + 1 | 0;
if (($23_1 | 0) != (3 | 0)) {
continue label$9
}
break label$9;
};
$7_1 = $13_1 + $34_1 | 0;
$6_1 = $33_1;
$4_1 = $6_1 + $9_1 | 0;
$7_1 = $4_1 >>> 0 < $6_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$9_1 = $4_1 & $30_1 | 0;
HEAP32[($0_1 + 4984 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
$4_1 = $28_1 + ($7_1 & $27_1 | 0) | 0;
$6_1 = $26_1;
$5_1 = $6_1 + $9_1 | 0;
$4_1 = $5_1 >>> 0 < $6_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$1_1 = $4_1;
$22_1 = HEAP32[($0_1 + 64 | 0) >> 2];
$7_1 = $22_1;
$4_1 = $7_1 >> 31 | 0;
$16_1 = $7_1;
$3_1 = $7_1;
$18_1 = $4_1;
$8_1 = $3_1;
$6_1 = 3;
$3_1 = $6_1;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $8_1 << $3_1 | 0;
$9_1 = 0;
} else {
$7_1 = ((1 << $3_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $3_1 | 0) | 0) | 0 | ($4_1 << $3_1 | 0) | 0;
$9_1 = $8_1 << $3_1 | 0;
}
$4_1 = $9_1;
$13_1 = $7_1;
$8_1 = 0;
$10_1 = ($7_1 | 0) == ($8_1 | 0) & $4_1 >>> 0 > 255 >>> 0 | 0 | $7_1 >>> 0 > $8_1 >>> 0 | 0;
$3_1 = $10_1;
$7_1 = $3_1 ? 56 : 0;
$4_1 = $5_1 + $7_1 | 0;
$5_1 = $1_1;
$3_1 = $3_1 ? -64 : -8;
$14_1 = $4_1 >>> 0 < $7_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$12_1 = $4_1 & $3_1 | 0;
HEAP32[($0_1 + 4988 | 0) >> 2] = $11_1 ? $12_1 + $11_1 | 0 : 0;
$4_1 = $13_1 + $34_1 | 0;
$3_1 = $33_1;
$5_1 = $9_1 + $3_1 | 0;
$7_1 = $5_1;
$5_1 = $14_1 + ($3_1 >>> 0 > $5_1 >>> 0 ? $4_1 + 1 | 0 : $4_1) | 0;
$3_1 = $12_1;
$8_1 = $3_1 + $7_1 | 0;
$5_1 = $8_1 >>> 0 < $3_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$12_1 = $8_1 & $30_1 | 0;
HEAP32[($0_1 + 4992 | 0) >> 2] = $11_1 ? $12_1 + $11_1 | 0 : 0;
$14_1 = $5_1 & $27_1 | 0;
$3_1 = $33_1;
$6_1 = $26_1 + $3_1 | 0;
$8_1 = $28_1 + $34_1 | 0;
$8_1 = $3_1 >>> 0 > $6_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$9_1 = $6_1;
$3_1 = $12_1;
$4_1 = $6_1 + $3_1 | 0;
$13_1 = $8_1;
$6_1 = $14_1 + $8_1 | 0;
$12_1 = $4_1 & $30_1 | 0;
HEAP32[($0_1 + 5e3 | 0) >> 2] = $11_1 ? $12_1 + $11_1 | 0 : 0;
$4_1 = (($3_1 >>> 0 > $4_1 >>> 0 ? $6_1 + 1 | 0 : $6_1) & $27_1 | 0) + $8_1 | 0;
$3_1 = $12_1;
$5_1 = $9_1 + $3_1 | 0;
$12_1 = $30_1 & $5_1 | 0;
HEAP32[($0_1 + 5004 | 0) >> 2] = $11_1 ? $12_1 + $11_1 | 0 : 0;
$5_1 = $8_1 + ($27_1 & ($3_1 >>> 0 > $5_1 >>> 0 ? $4_1 + 1 | 0 : $4_1) | 0) | 0;
$3_1 = $12_1;
$8_1 = $9_1 + $3_1 | 0;
$5_1 = $8_1 >>> 0 < $3_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$6_1 = $8_1;
$14_1 = $5_1 & $27_1 | 0;
$12_1 = $6_1 & $30_1 | 0;
HEAP32[($0_1 + 5008 | 0) >> 2] = $11_1 ? $12_1 + $11_1 | 0 : 0;
$6_1 = $31_1 + 1 | 0;
$4_1 = $6_1 >> 31 | 0;
$1_1 = __wasm_i64_mul($6_1, $4_1, $20_1, $32_1);
$4_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $1_1;
$3_1 = 5;
$7_1 = $3_1;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$6_1 = $5_1 << $7_1 | 0;
$19_1 = 0;
} else {
$6_1 = ((1 << $7_1 | 0) - 1 | 0) & ($5_1 >>> (32 - $7_1 | 0) | 0) | 0 | ($4_1 << $7_1 | 0) | 0;
$19_1 = $5_1 << $7_1 | 0;
}
$4_1 = $19_1;
$5_1 = 0;
$24_1 = $6_1;
$10_1 = ($5_1 | 0) == ($6_1 | 0) & $4_1 >>> 0 > 255 >>> 0 | 0 | $5_1 >>> 0 < $6_1 >>> 0 | 0;
$7_1 = $10_1;
$1_1 = $7_1 ? 56 : 0;
$8_1 = $28_1;
$6_1 = $26_1;
$4_1 = $6_1 + $1_1 | 0;
$8_1 = $4_1 >>> 0 < $6_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$3_1 = $4_1;
$4_1 = $8_1 + $14_1 | 0;
$6_1 = $12_1;
$5_1 = $6_1 + $3_1 | 0;
$4_1 = $5_1 >>> 0 < $6_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$12_1 = ($7_1 ? -64 : -8) & $5_1 | 0;
HEAP32[($0_1 + 5012 | 0) >> 2] = $11_1 ? $12_1 + $11_1 | 0 : 0;
$14_1 = $4_1;
$3_1 = $19_1;
$4_1 = $3_1 + $12_1 | 0;
$5_1 = $14_1 + $24_1 | 0;
$5_1 = $3_1 >>> 0 > $4_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$1_1 = $5_1;
$5_1 = $32_1;
$6_1 = $20_1;
$3_1 = 6;
$7_1 = $3_1;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$8_1 = $6_1 << $7_1 | 0;
$12_1 = 0;
} else {
$8_1 = ((1 << $7_1 | 0) - 1 | 0) & ($6_1 >>> (32 - $7_1 | 0) | 0) | 0 | ($5_1 << $7_1 | 0) | 0;
$12_1 = $6_1 << $7_1 | 0;
}
$5_1 = $12_1;
$14_1 = $8_1;
$6_1 = 0;
$10_1 = ($8_1 | 0) == ($6_1 | 0) & $5_1 >>> 0 > 255 >>> 0 | 0 | $6_1 >>> 0 < $8_1 >>> 0 | 0;
$7_1 = $10_1;
$8_1 = $7_1 ? 56 : 0;
$5_1 = $8_1 + $4_1 | 0;
$4_1 = $1_1;
$19_1 = $5_1 & ($7_1 ? -64 : -8) | 0;
HEAP32[($0_1 + 4744 | 0) >> 2] = $11_1 ? $19_1 + $11_1 | 0 : 0;
$5_1 = ($14_1 | $34_1 | 0) + ($5_1 >>> 0 < $8_1 >>> 0 ? $4_1 + 1 | 0 : $4_1) | 0;
$7_1 = $19_1;
$4_1 = $7_1 + ($12_1 | $33_1 | 0) | 0;
$12_1 = $4_1 & $30_1 | 0;
HEAP32[($0_1 + 4748 | 0) >> 2] = $11_1 ? $12_1 + $11_1 | 0 : 0;
$4_1 = (($4_1 >>> 0 < $7_1 >>> 0 ? $5_1 + 1 | 0 : $5_1) & $27_1 | 0) + $13_1 | 0;
$7_1 = $12_1;
$3_1 = $9_1 + $7_1 | 0;
$9_1 = $3_1 & $30_1 | 0;
HEAP32[($0_1 + 4784 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
$3_1 = (($3_1 >>> 0 < $7_1 >>> 0 ? $4_1 + 1 | 0 : $4_1) & $27_1 | 0) + $28_1 | 0;
$7_1 = $26_1;
$6_1 = $9_1 + $7_1 | 0;
$1_1 = $6_1;
$10_1 = (HEAP32[($0_1 + 640 | 0) >> 2] + Math_imul($20_1, 96) | 0) + 2496 | 0;
$15_1 = $10_1 >>> 0 > 255 >>> 0;
$8_1 = $15_1;
$4_1 = $8_1 ? 56 : 0;
$6_1 = $6_1 >>> 0 < $7_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$3_1 = $1_1 + $4_1 | 0;
$6_1 = $4_1 >>> 0 > $3_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$7_1 = $8_1;
$9_1 = ($7_1 ? -64 : -8) & $3_1 | 0;
HEAP32[($0_1 + 5016 | 0) >> 2] = $11_1 ? $9_1 + $11_1 | 0 : 0;
$3_1 = $6_1;
$8_1 = $10_1;
$6_1 = $9_1 + $8_1 | 0;
$14_1 = $6_1;
$1_1 = $6_1 >>> 0 < $8_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$3_1 = $32_1;
$4_1 = $20_1;
$8_1 = 2;
$7_1 = $8_1;
if (($7_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $4_1 << $7_1 | 0;
$9_1 = 0;
} else {
$5_1 = ((1 << $7_1 | 0) - 1 | 0) & ($4_1 >>> (32 - $7_1 | 0) | 0) | 0 | ($3_1 << $7_1 | 0) | 0;
$9_1 = $4_1 << $7_1 | 0;
}
$3_1 = $9_1;
$13_1 = $5_1;
$4_1 = 0;
$10_1 = ($5_1 | 0) == ($4_1 | 0) & $3_1 >>> 0 > 255 >>> 0 | 0 | $4_1 >>> 0 < $5_1 >>> 0 | 0;
$7_1 = $10_1;
$5_1 = $7_1 ? 63 : 7;
$6_1 = $1_1;
$3_1 = $5_1 + $14_1 | 0;
$6_1 = $5_1 >>> 0 > $3_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$4_1 = $7_1;
$12_1 = $3_1 & ($4_1 ? -64 : -8) | 0;
$8_1 = $12_1;
$3_1 = $6_1 + $13_1 | 0;
$7_1 = $9_1;
$6_1 = $8_1 + $7_1 | 0;
$9_1 = $6_1;
$8_1 = $2_1;
HEAP32[($8_1 + 8 | 0) >> 2] = $6_1;
$13_1 = $6_1 >>> 0 < $7_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
HEAP32[($8_1 + 12 | 0) >> 2] = $13_1;
$23_1 = $11_1 ? $11_1 + $12_1 | 0 : 0;
label$18 : {
if (($20_1 | 0) <= (0 | 0)) {
break label$18
}
if (!$23_1) {
break label$18
}
$25_1 = HEAP32[($0_1 + 80 | 0) >> 2];
$21_1 = 0;
$15_1 = 0;
label$19 : while (1) {
$11_1 = $25_1;
if ($15_1) {
$10_1 = $21_1;
label$21 : while (1) {
$11_1 = ($65($11_1) + $11_1 | 0) + 1 | 0;
$10_1 = $10_1 + 1 | 0;
if ($10_1) {
continue label$21
}
break label$21;
};
}
HEAP32[(($15_1 << 2 | 0) + $23_1 | 0) >> 2] = $11_1;
$21_1 = $21_1 - 1 | 0;
$15_1 = $15_1 + 1 | 0;
if (($20_1 | 0) != ($15_1 | 0)) {
continue label$19
}
break label$19;
};
}
HEAP32[($0_1 + 1220 | 0) >> 2] = $23_1;
$1_1 = $13_1;
$3_1 = $18_1;
$5_1 = $16_1;
$7_1 = 2;
$4_1 = $7_1;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$8_1 = $5_1 << $4_1 | 0;
$16_1 = 0;
} else {
$8_1 = ((1 << $4_1 | 0) - 1 | 0) & ($5_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($3_1 << $4_1 | 0) | 0;
$16_1 = $5_1 << $4_1 | 0;
}
$3_1 = $16_1;
$18_1 = $8_1;
$5_1 = 0;
$11_1 = ($8_1 | 0) == ($5_1 | 0) & $3_1 >>> 0 > 255 >>> 0 | 0 | $5_1 >>> 0 < $8_1 >>> 0 | 0;
$4_1 = $11_1;
$8_1 = $4_1 ? 63 : 7;
$6_1 = $1_1;
$3_1 = $8_1 + $9_1 | 0;
$6_1 = $3_1 >>> 0 < $8_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$1_1 = $3_1;
$4_1 = $4_1 ? -64 : -8;
$3_1 = $6_1 + $18_1 | 0;
$7_1 = $2_1;
$9_1 = $1_1 & $4_1 | 0;
$4_1 = $16_1;
$6_1 = $9_1 + $4_1 | 0;
HEAP32[($7_1 + 8 | 0) >> 2] = $6_1;
HEAP32[($7_1 + 12 | 0) >> 2] = $4_1 >>> 0 > $6_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$11_1 = HEAP32[$7_1 >> 2];
$23_1 = $11_1 ? $9_1 + $11_1 | 0 : 0;
label$22 : {
if (($22_1 | 0) <= (0 | 0)) {
break label$22
}
if (!$23_1) {
break label$22
}
$25_1 = HEAP32[($0_1 + 76 | 0) >> 2];
$21_1 = 0;
$15_1 = 0;
label$23 : while (1) {
$11_1 = $25_1;
if ($15_1) {
$10_1 = $21_1;
label$25 : while (1) {
$11_1 = ($65($11_1) + $11_1 | 0) + 1 | 0;
$10_1 = $10_1 + 1 | 0;
if ($10_1) {
continue label$25
}
break label$25;
};
}
HEAP32[(($15_1 << 2 | 0) + $23_1 | 0) >> 2] = $11_1;
$21_1 = $21_1 - 1 | 0;
$15_1 = $15_1 + 1 | 0;
if (($22_1 | 0) != ($15_1 | 0)) {
continue label$23
}
break label$23;
};
}
HEAP32[($0_1 + 1224 | 0) >> 2] = $23_1;
global$0 = $17_1 + 304 | 0;
}

function $40($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
$6_1 = global$0 - 32 | 0;
global$0 = $6_1;
$9_1 = HEAPU8[($0_1 + 16 | 0) >> 0];
label$1 : {
label$2 : {
if ($9_1) {
break label$2
}
$5_1 = HEAP32[($0_1 + 12 | 0) >> 2];
if (!$5_1) {
break label$2
}
$4_1 = $65($1_1) + 1 | 0;
$11_1 = $4_1 >>> 0 < 24 >>> 0 ? $4_1 : 24;
$10_1 = HEAP32[$0_1 >> 2];
$4_1 = $10_1 + 16 | 0;
label$3 : while (1) {
$3_1 = $4_1 + 24 | 0;
$8_1 = HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$7_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$3_1 = $6_1 + 24 | 0;
HEAP32[$3_1 >> 2] = $8_1;
HEAP32[($3_1 + 4 | 0) >> 2] = $7_1;
$3_1 = $4_1 + 16 | 0;
$8_1 = HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$3_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$7_1 = $6_1 + 16 | 0;
HEAP32[$7_1 >> 2] = $8_1;
HEAP32[($7_1 + 4 | 0) >> 2] = $3_1;
$3_1 = $4_1 + 8 | 0;
$8_1 = HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$7_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$3_1 = $6_1 + 8 | 0;
HEAP32[$3_1 >> 2] = $8_1;
HEAP32[($3_1 + 4 | 0) >> 2] = $7_1;
$3_1 = $4_1;
$7_1 = HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$3_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP32[$6_1 >> 2] = $7_1;
HEAP32[($6_1 + 4 | 0) >> 2] = $3_1;
if (!$60($6_1, $1_1, $11_1)) {
$5_1 = HEAP32[($6_1 + 24 | 0) >> 2];
if ($5_1 & 7 | 0) {
break label$2
}
$1_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if ($5_1 >>> 0 > $1_1 >>> 0) {
break label$2
}
$4_1 = HEAP32[($6_1 + 28 | 0) >> 2];
if ($4_1 >>> 0 > ($1_1 - $5_1 | 0) >>> 0) {
break label$2
}
$5_1 = $5_1 + $10_1 | 0;
label$5 : {
if (!$4_1) {
break label$5
}
if (($2_1 | 0) < (0 | 0)) {
break label$5
}
$1_1 = 1;
label$6 : while (1) {
$2_1 = $2_1 - !HEAPU8[(($1_1 + $5_1 | 0) - 1 | 0) >> 0] | 0;
if ($1_1 >>> 0 >= $4_1 >>> 0) {
break label$5
}
$1_1 = $1_1 + 1 | 0;
if (($2_1 | 0) >= (0 | 0)) {
continue label$6
}
break label$6;
};
}
$1_1 = 1;
if (!$4_1) {
break label$1
}
if ($2_1) {
break label$1
}
$1_1 = (HEAPU8[(($4_1 + $5_1 | 0) - 1 | 0) >> 0] | 0) != (0 | 0);
break label$1;
}
$4_1 = $4_1 + 32 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue label$3
}
break label$3;
};
}
$9_1 = 1;
$4_1 = 0;
$5_1 = 0;
$1_1 = 1;
}
HEAP8[($0_1 + 16 | 0) >> 0] = $1_1 | $9_1 | 0;
HEAP32[($0_1 + 8 | 0) >> 2] = $4_1 + HEAP32[($0_1 + 8 | 0) >> 2] | 0;
global$0 = $6_1 + 32 | 0;
return $5_1;
}

function $41($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
$7_1 = global$0 - 32 | 0;
global$0 = $7_1;
$4_1 = 1;
$10_1 = HEAPU8[($0_1 + 16 | 0) >> 0];
$6_1 = 0;
label$1 : {
label$2 : {
if ($10_1) {
break label$2
}
$5_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$6_1 = 0;
if (!$5_1) {
break label$2
}
$4_1 = $65($1_1) + 1 | 0;
$6_1 = $4_1 >>> 0 < 24 >>> 0 ? $4_1 : 24;
$11_1 = HEAP32[$0_1 >> 2];
$4_1 = $11_1 + 16 | 0;
label$3 : while (1) {
label$4 : {
$3_1 = $4_1 + 24 | 0;
$9_1 = HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$3_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = $7_1 + 24 | 0;
HEAP32[$8_1 >> 2] = $9_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $3_1;
$3_1 = $4_1 + 16 | 0;
$9_1 = HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$3_1 = $7_1 + 16 | 0;
HEAP32[$3_1 >> 2] = $9_1;
HEAP32[($3_1 + 4 | 0) >> 2] = $8_1;
$3_1 = $4_1 + 8 | 0;
$9_1 = HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$3_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = $7_1 + 8 | 0;
HEAP32[$8_1 >> 2] = $9_1;
HEAP32[($8_1 + 4 | 0) >> 2] = $3_1;
$8_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP32[$7_1 >> 2] = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP32[($7_1 + 4 | 0) >> 2] = $8_1;
if (!$60($7_1, $1_1, $6_1)) {
$4_1 = HEAP32[($7_1 + 24 | 0) >> 2];
if ($4_1 & 7 | 0) {
break label$4
}
$5_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if ($4_1 >>> 0 > $5_1 >>> 0) {
break label$4
}
$6_1 = HEAP32[($7_1 + 28 | 0) >> 2];
if ($6_1 >>> 0 > ($5_1 - $4_1 | 0) >>> 0) {
break label$4
}
$1_1 = $4_1 + $11_1 | 0;
$4_1 = $10_1;
break label$1;
}
$4_1 = $4_1 + 32 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue label$3
}
}
break label$3;
};
$4_1 = 1;
$6_1 = 0;
}
$1_1 = 0;
}
$4_1 = ($2_1 << 3 | 0 | 0) != ($6_1 | 0) | $4_1 | 0;
HEAP8[($0_1 + 16 | 0) >> 0] = $4_1;
label$6 : {
if (!$6_1) {
break label$6
}
if ($4_1) {
break label$6
}
$5_1 = 0;
label$7 : while (1) {
$3_1 = $1_1 + $5_1 | 0;
$2_1 = HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$3_1 = HEAPU8[($3_1 + 4 | 0) >> 0] | (HEAPU8[($3_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $2_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $3_1 | 0);
$4_1 = !(Math_abs(+wasm2js_scratch_load_f64()) <= 1.e+100) | $4_1 | 0;
HEAP8[($0_1 + 16 | 0) >> 0] = $4_1;
$5_1 = $5_1 + 8 | 0;
if ($6_1 >>> 0 <= $5_1 >>> 0) {
break label$6
}
if (!($4_1 & 1 | 0)) {
continue label$7
}
break label$7;
};
}
global$0 = $7_1 + 32 | 0;
return $4_1 & 1 | 0 ? 0 : $1_1;
}

function $42($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1) {
var $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0;
$7_1 = HEAP32[$1_1 >> 2];
if (!$2_1) {
return !(HEAP32[($1_1 + 8 | 0) >> 2] | (HEAP32[($1_1 + 4 | 0) >> 2] | $7_1 | 0) | 0)
}
label$2 : {
if (($7_1 | 0) < (0 | 0)) {
break label$2
}
if (($7_1 >>> 0) % ($2_1 >>> 0) | 0) {
break label$2
}
$10_1 = HEAP32[($1_1 + 4 | 0) >> 2];
if (($10_1 - 16777217 | 0) >>> 0 < -33554433 >>> 0) {
break label$2
}
$1_1 = HEAP32[($1_1 + 8 | 0) >> 2];
if (($1_1 - 16777217 | 0) >>> 0 < -33554433 >>> 0) {
break label$2
}
label$3 : {
if ($7_1 >>> 0 >= 1073741824 >>> 0) {
$8_1 = 0;
$9_1 = HEAP32[($0_1 + 12 | 0) >> 2];
break label$3;
}
$9_1 = HEAP32[($0_1 + 16 | 0) >> 2];
$8_1 = $9_1 >> 31 | 0;
}
$15_1 = $9_1;
$16_1 = $8_1;
$9_1 = ($7_1 & 1073741823 | 0 | 0) / ($2_1 | 0) | 0;
$8_1 = $9_1 >> 31 | 0;
$12_1 = $9_1;
$13_1 = $8_1;
$9_1 = $4_1 - 1 | 0;
$8_1 = $9_1 >> 31 | 0;
$11_1 = __wasm_i64_mul($1_1, $1_1 >> 31 | 0, $9_1, $8_1);
$0_1 = $11_1;
$8_1 = i64toi32_i32$HIGH_BITS;
$14_1 = $8_1;
$4_1 = 63;
$7_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$9_1 = $8_1 >> 31 | 0;
$0_1 = $8_1 >> $7_1 | 0;
} else {
$9_1 = $8_1 >> $7_1 | 0;
$0_1 = (((1 << $7_1 | 0) - 1 | 0) & $8_1 | 0) << (32 - $7_1 | 0) | 0 | ($0_1 >>> $7_1 | 0) | 0;
}
$4_1 = $0_1 & $11_1 | 0;
$17_1 = $9_1 & $14_1 | 0;
$8_1 = $10_1;
$0_1 = $8_1 >> 31 | 0;
$1_1 = $0_1;
$8_1 = $3_1 - 1 | 0;
$0_1 = $8_1 >> 31 | 0;
$10_1 = __wasm_i64_mul($10_1, $1_1, $8_1, $0_1);
$1_1 = $10_1;
$18_1 = $4_1;
$0_1 = i64toi32_i32$HIGH_BITS;
$3_1 = $0_1;
$9_1 = $1_1;
$4_1 = 63;
$7_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$8_1 = $0_1 >> 31 | 0;
$0_1 = $0_1 >> $7_1 | 0;
} else {
$8_1 = $0_1 >> $7_1 | 0;
$0_1 = (((1 << $7_1 | 0) - 1 | 0) & $0_1 | 0) << (32 - $7_1 | 0) | 0 | ($9_1 >>> $7_1 | 0) | 0;
}
$4_1 = $0_1 & $10_1 | 0;
$7_1 = $18_1 + $4_1 | 0;
$1_1 = ($3_1 & $8_1 | 0) + $17_1 | 0;
$1_1 = $4_1 >>> 0 > $7_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$4_1 = $7_1;
$7_1 = $1_1 + $13_1 | 0;
$0_1 = $4_1 + $12_1 | 0;
$7_1 = $4_1 >>> 0 > $0_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$9_1 = 0;
if (($7_1 | 0) <= ($9_1 | 0) & 0 | 0 | ($7_1 | 0) < ($9_1 | 0) | 0) {
break label$2
}
$7_1 = 0;
$1_1 = $3_1;
$8_1 = ($10_1 | 0) != (0 | 0) & ($7_1 | 0) <= ($1_1 | 0) | 0 | ($1_1 | 0) > ($7_1 | 0) | 0;
$3_1 = $8_1 ? $10_1 : 0;
$0_1 = $6_1 + ($8_1 ? $1_1 : 0) | 0;
$1_1 = $5_1;
$4_1 = $1_1 + $3_1 | 0;
$0_1 = $4_1 >>> 0 < $1_1 >>> 0 ? $0_1 + 1 | 0 : $0_1;
$5_1 = $4_1;
$1_1 = $0_1;
$8_1 = 0;
$0_1 = $14_1;
$7_1 = ($11_1 | 0) != (0 | 0) & ($8_1 | 0) <= ($0_1 | 0) | 0 | ($0_1 | 0) > ($8_1 | 0) | 0;
$3_1 = $7_1 ? $11_1 : 0;
$4_1 = $1_1 + ($7_1 ? $0_1 : 0) | 0;
$0_1 = $3_1;
$9_1 = $5_1 + $0_1 | 0;
$4_1 = $9_1 >>> 0 < $0_1 >>> 0 ? $4_1 + 1 | 0 : $4_1;
$1_1 = $9_1;
$9_1 = $4_1 + $13_1 | 0;
$0_1 = $12_1;
$8_1 = $1_1 + $0_1 | 0;
$9_1 = $8_1 >>> 0 < $0_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
$0_1 = __wasm_i64_sdiv($15_1, $16_1, $2_1, 0);
$1_1 = i64toi32_i32$HIGH_BITS;
$19_1 = ($1_1 | 0) >= ($9_1 | 0) & $0_1 >>> 0 >= $8_1 >>> 0 | 0 | ($1_1 | 0) > ($9_1 | 0) | 0;
}
return $19_1;
}

function $43($0_1) {
$0_1 = $0_1 | 0;
var $1_1 = Math_fround(0), $2_1 = 0, $3_1 = 0, $4_1 = Math_fround(0), $5_1 = Math_fround(0), $6_1 = 0, $7_1 = Math_fround(0), $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0, $41_1 = 0, $42_1 = 0, $43_1 = 0, $44_1 = 0, $45_1 = 0, $46_1 = 0, $47_1 = 0;
$29_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if (($29_1 | 0) > (0 | 0)) {
$30_1 = HEAP32[($0_1 + 60 | 0) >> 2];
$36_1 = HEAP32[($0_1 + 56 | 0) >> 2];
$31_1 = HEAP32[($0_1 + 52 | 0) >> 2];
$32_1 = HEAP32[($0_1 + 48 | 0) >> 2];
$37_1 = HEAP32[($0_1 + 36 | 0) >> 2];
$38_1 = HEAP32[($0_1 + 32 | 0) >> 2];
$39_1 = HEAP32[($0_1 + 28 | 0) >> 2];
$40_1 = HEAP32[($0_1 + 24 | 0) >> 2];
$41_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$42_1 = HEAP32[($0_1 + 16 | 0) >> 2];
$43_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$44_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$7_1 = Math_fround(HEAP32[($0_1 + 64 | 0) >> 2] | 0);
$4_1 = Math_fround(Math_fround(255.0) - $7_1);
$5_1 = Math_fround(-$7_1);
$0_1 = 0;
label$2 : while (1) {
$3_1 = $33_1;
$34_1 = $0_1 + 1 | 0;
$35_1 = ($44_1 | 0) == ($34_1 | 0);
$33_1 = $3_1 + $35_1 | 0;
if (($30_1 | 0) > (0 | 0)) {
$45_1 = (Math_imul($3_1, $42_1) + $43_1 | 0) + Math_imul($0_1, $41_1) | 0;
$46_1 = (Math_imul($3_1, $39_1) + $40_1 | 0) + Math_imul($0_1, $38_1) | 0;
$11_1 = 0;
$2_1 = $37_1;
label$4 : while (1) {
$0_1 = $2_1 + 192 | 0;
$13_1 = HEAP32[($2_1 + 60 | 0) >> 2];
$14_1 = HEAP32[($2_1 + 56 | 0) >> 2];
$15_1 = HEAP32[($2_1 + 52 | 0) >> 2];
$16_1 = HEAP32[($2_1 + 48 | 0) >> 2];
$17_1 = HEAP32[($2_1 + 44 | 0) >> 2];
$18_1 = HEAP32[($2_1 + 40 | 0) >> 2];
$19_1 = HEAP32[($2_1 + 36 | 0) >> 2];
$20_1 = HEAP32[($2_1 + 32 | 0) >> 2];
$21_1 = HEAP32[($2_1 + 28 | 0) >> 2];
$22_1 = HEAP32[($2_1 + 24 | 0) >> 2];
$23_1 = HEAP32[($2_1 + 20 | 0) >> 2];
$24_1 = HEAP32[($2_1 + 16 | 0) >> 2];
$25_1 = HEAP32[($2_1 + 12 | 0) >> 2];
$26_1 = HEAP32[($2_1 + 8 | 0) >> 2];
$27_1 = HEAP32[($2_1 + 4 | 0) >> 2];
$28_1 = HEAP32[$2_1 >> 2];
if (($31_1 | 0) > (0 | 0)) {
$12_1 = 0;
label$6 : while (1) {
if (($32_1 | 0) > (0 | 0)) {
$10_1 = Math_imul($12_1, $36_1);
$47_1 = $32_1 + $10_1 | 0;
label$8 : while (1) {
$6_1 = $10_1 + $46_1 | 0;
$3_1 = HEAPU8[$6_1 >> 0];
$8_1 = HEAPU8[($6_1 + 1 | 0) >> 0];
$9_1 = HEAPU8[($6_1 + 2 | 0) >> 0];
$6_1 = HEAPU8[($6_1 + 3 | 0) >> 0];
$13_1 = ((($13_1 + Math_imul($3_1, HEAP8[($0_1 + 60 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 61 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 62 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 63 | 0) >> 0]) | 0;
$14_1 = ((($14_1 + Math_imul($3_1, HEAP8[($0_1 + 56 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 57 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 58 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 59 | 0) >> 0]) | 0;
$15_1 = ((($15_1 + Math_imul($3_1, HEAP8[($0_1 + 52 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 53 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 54 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 55 | 0) >> 0]) | 0;
$16_1 = ((($16_1 + Math_imul($3_1, HEAP8[($0_1 + 48 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 49 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 50 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 51 | 0) >> 0]) | 0;
$17_1 = ((($17_1 + Math_imul($3_1, HEAP8[($0_1 + 44 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 45 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 46 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 47 | 0) >> 0]) | 0;
$18_1 = ((($18_1 + Math_imul($3_1, HEAP8[($0_1 + 40 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 41 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 42 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 43 | 0) >> 0]) | 0;
$19_1 = ((($19_1 + Math_imul($3_1, HEAP8[($0_1 + 36 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 37 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 38 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 39 | 0) >> 0]) | 0;
$20_1 = ((($20_1 + Math_imul($3_1, HEAP8[($0_1 + 32 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 33 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 34 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 35 | 0) >> 0]) | 0;
$21_1 = ((($21_1 + Math_imul($3_1, HEAP8[($0_1 + 28 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 29 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 30 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 31 | 0) >> 0]) | 0;
$22_1 = ((($22_1 + Math_imul($3_1, HEAP8[($0_1 + 24 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 25 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 26 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 27 | 0) >> 0]) | 0;
$23_1 = ((($23_1 + Math_imul($3_1, HEAP8[($0_1 + 20 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 21 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 22 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 23 | 0) >> 0]) | 0;
$24_1 = ((($24_1 + Math_imul($3_1, HEAP8[($0_1 + 16 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 17 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 18 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 19 | 0) >> 0]) | 0;
$25_1 = ((($25_1 + Math_imul($3_1, HEAP8[($0_1 + 12 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 13 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 14 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 15 | 0) >> 0]) | 0;
$26_1 = ((($26_1 + Math_imul($3_1, HEAP8[($0_1 + 8 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 9 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 10 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 11 | 0) >> 0]) | 0;
$27_1 = ((($27_1 + Math_imul($3_1, HEAP8[($0_1 + 4 | 0) >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 5 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 6 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 7 | 0) >> 0]) | 0;
$28_1 = ((($28_1 + Math_imul($3_1, HEAP8[$0_1 >> 0]) | 0) + Math_imul($8_1, HEAP8[($0_1 + 1 | 0) >> 0]) | 0) + Math_imul($9_1, HEAP8[($0_1 + 2 | 0) >> 0]) | 0) + Math_imul($6_1, HEAP8[($0_1 + 3 | 0) >> 0]) | 0;
$0_1 = $0_1 - -64 | 0;
$10_1 = $10_1 + 4 | 0;
if (($47_1 | 0) > ($10_1 | 0)) {
continue label$8
}
break label$8;
};
}
$12_1 = $12_1 + 1 | 0;
if (($31_1 | 0) != ($12_1 | 0)) {
continue label$6
}
break label$6;
};
}
$3_1 = $11_1 + $45_1 | 0;
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 128 | 0) >> 0] | (HEAPU8[($2_1 + 129 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 130 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 131 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($28_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[$3_1 >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 132 | 0) >> 0] | (HEAPU8[($2_1 + 133 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 134 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 135 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($27_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 1 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 136 | 0) >> 0] | (HEAPU8[($2_1 + 137 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 138 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 139 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($26_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 2 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 140 | 0) >> 0] | (HEAPU8[($2_1 + 141 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 142 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 143 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($25_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 3 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 144 | 0) >> 0] | (HEAPU8[($2_1 + 145 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 146 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 147 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($24_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 4 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 148 | 0) >> 0] | (HEAPU8[($2_1 + 149 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 150 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 151 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($23_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 5 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 152 | 0) >> 0] | (HEAPU8[($2_1 + 153 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 154 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 155 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($22_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 6 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 156 | 0) >> 0] | (HEAPU8[($2_1 + 157 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 158 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 159 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($21_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 7 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 160 | 0) >> 0] | (HEAPU8[($2_1 + 161 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 162 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 163 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($20_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 8 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 164 | 0) >> 0] | (HEAPU8[($2_1 + 165 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 166 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 167 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($19_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 9 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 168 | 0) >> 0] | (HEAPU8[($2_1 + 169 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 170 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 171 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($18_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 10 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 172 | 0) >> 0] | (HEAPU8[($2_1 + 173 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 174 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 175 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($17_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 11 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 176 | 0) >> 0] | (HEAPU8[($2_1 + 177 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 178 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 179 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($16_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 12 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 180 | 0) >> 0] | (HEAPU8[($2_1 + 181 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 182 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 183 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($15_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 13 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 184 | 0) >> 0] | (HEAPU8[($2_1 + 185 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 186 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 187 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($14_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 14 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$1_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[($2_1 + 188 | 0) >> 0] | (HEAPU8[($2_1 + 189 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 190 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 191 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * Math_fround($13_1 | 0));
$1_1 = $1_1 > $5_1 ? $1_1 : $5_1;
HEAP8[($3_1 + 15 | 0) >> 0] = (wasm2js_scratch_store_f32(Math_fround(Math_fround(($1_1 < $4_1 ? $1_1 : $4_1) + Math_fround(12582912.0)) + $7_1)), wasm2js_scratch_load_i32(2));
$2_1 = $0_1;
$11_1 = $11_1 + 16 | 0;
if (($30_1 | 0) > ($11_1 | 0)) {
continue label$4
}
break label$4;
};
}
$0_1 = $35_1 ? 0 : $34_1;
if (($33_1 | 0) < ($29_1 | 0)) {
continue label$2
}
break label$2;
};
}
}

function $44($0_1) {
$0_1 = $0_1 | 0;
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = Math_fround(0), $5_1 = 0, $6_1 = Math_fround(0), $7_1 = Math_fround(0), $8_1 = Math_fround(0), $9_1 = Math_fround(0), $10_1 = Math_fround(0), $11_1 = Math_fround(0), $12_1 = Math_fround(0), $13_1 = Math_fround(0), $14_1 = Math_fround(0), $15_1 = Math_fround(0), $16_1 = Math_fround(0), $17_1 = Math_fround(0), $18_1 = Math_fround(0), $19_1 = Math_fround(0), $20_1 = Math_fround(0), $21_1 = Math_fround(0), $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0;
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
if (($1_1 | 0) > (0 | 0)) {
$2_1 = HEAP32[($0_1 + 4 | 0) >> 2];
label$2 : while (1) {
if (($2_1 | 0) > (0 | 0)) {
$22_1 = 0;
$23_1 = 0;
label$4 : while (1) {
$5_1 = HEAP32[($0_1 + 48 | 0) >> 2];
label$5 : {
if (($5_1 | 0) <= (0 | 0)) {
$6_1 = Math_fround(0.0);
$7_1 = Math_fround(0.0);
$8_1 = Math_fround(0.0);
$9_1 = Math_fround(0.0);
$10_1 = Math_fround(0.0);
$11_1 = Math_fround(0.0);
$12_1 = Math_fround(0.0);
$13_1 = Math_fround(0.0);
$14_1 = Math_fround(0.0);
$15_1 = Math_fround(0.0);
$16_1 = Math_fround(0.0);
$17_1 = Math_fround(0.0);
$18_1 = Math_fround(0.0);
$19_1 = Math_fround(0.0);
$20_1 = Math_fround(0.0);
$21_1 = Math_fround(0.0);
break label$5;
}
$26_1 = HEAP32[($0_1 + 32 | 0) >> 2] << 2 | 0;
$27_1 = HEAP32[($0_1 + 40 | 0) >> 2] << 2 | 0;
$1_1 = $25_1 + HEAP32[($0_1 + 36 | 0) >> 2] | 0;
$2_1 = HEAP32[($0_1 + 24 | 0) >> 2] + Math_imul($22_1, HEAP32[($0_1 + 28 | 0) >> 2]) | 0;
$6_1 = Math_fround(0.0);
$7_1 = Math_fround(0.0);
$8_1 = Math_fround(0.0);
$9_1 = Math_fround(0.0);
$10_1 = Math_fround(0.0);
$11_1 = Math_fround(0.0);
$12_1 = Math_fround(0.0);
$13_1 = Math_fround(0.0);
$14_1 = Math_fround(0.0);
$15_1 = Math_fround(0.0);
$16_1 = Math_fround(0.0);
$17_1 = Math_fround(0.0);
$18_1 = Math_fround(0.0);
$19_1 = Math_fround(0.0);
$20_1 = Math_fround(0.0);
$21_1 = Math_fround(0.0);
label$7 : while (1) {
$4_1 = HEAPF32[$2_1 >> 2];
$6_1 = Math_fround($6_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 60 | 0;
$21_1 = Math_fround($21_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 56 | 0;
$20_1 = Math_fround($20_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 52 | 0;
$19_1 = Math_fround($19_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 48 | 0;
$18_1 = Math_fround($18_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 44 | 0;
$17_1 = Math_fround($17_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 40 | 0;
$16_1 = Math_fround($16_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 36 | 0;
$15_1 = Math_fround($15_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 32 | 0;
$14_1 = Math_fround($14_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 28 | 0;
$13_1 = Math_fround($13_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 24 | 0;
$12_1 = Math_fround($12_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 20 | 0;
$11_1 = Math_fround($11_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 16 | 0;
$10_1 = Math_fround($10_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 12 | 0;
$9_1 = Math_fround($9_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 8 | 0;
$8_1 = Math_fround($8_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$3_1 = $1_1 + 4 | 0;
$7_1 = Math_fround($7_1 + Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$3_1 >> 0] | (HEAPU8[($3_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($3_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($3_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * $4_1));
$2_1 = $2_1 + $26_1 | 0;
$1_1 = $1_1 + $27_1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue label$7
}
break label$7;
};
}
$1_1 = (HEAP32[($0_1 + 12 | 0) >> 2] + (Math_imul($23_1, HEAP32[($0_1 + 16 | 0) >> 2]) << 2 | 0) | 0) + ($24_1 << 2 | 0) | 0;
$2_1 = (wasm2js_scratch_store_f32($21_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 60 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 61 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 62 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 63 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($20_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 56 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 57 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 58 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 59 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($19_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 52 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 53 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 54 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 55 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($18_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 48 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 49 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 50 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 51 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($17_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 44 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 45 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 46 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 47 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($16_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 40 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 41 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 42 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 43 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($15_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 36 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 37 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 38 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 39 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($14_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 32 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 33 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 34 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 35 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($13_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 28 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 29 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 30 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 31 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($12_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 24 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 25 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 26 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 27 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($11_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 20 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 21 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 22 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 23 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($10_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 16 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 17 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 18 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 19 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($9_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 12 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 13 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 14 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 15 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($8_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 8 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 9 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 10 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 11 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($7_1), wasm2js_scratch_load_i32(2));
HEAP8[($1_1 + 4 | 0) >> 0] = $2_1;
HEAP8[($1_1 + 5 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 6 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 7 | 0) >> 0] = $2_1 >>> 24 | 0;
$2_1 = (wasm2js_scratch_store_f32($6_1), wasm2js_scratch_load_i32(2));
HEAP8[$1_1 >> 0] = $2_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $2_1 >>> 24 | 0;
$22_1 = $22_1 + 4 | 0;
$1_1 = $23_1 + 1 | 0;
$23_1 = $1_1;
$2_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if (($2_1 | 0) > ($1_1 | 0)) {
continue label$4
}
break label$4;
};
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
$25_1 = $25_1 - -64 | 0;
$24_1 = $24_1 + 16 | 0;
if (($1_1 | 0) > ($24_1 | 0)) {
continue label$2
}
break label$2;
};
}
}

function $45($0_1) {
$0_1 = $0_1 | 0;
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = Math_fround(0), $19_1 = 0, $20_1 = 0, $21_1 = Math_fround(0), $22_1 = 0, $23_1 = Math_fround(0), $24_1 = 0, $25_1 = Math_fround(0), $26_1 = 0, $27_1 = 0, $28_1 = Math_fround(0);
$18_1 = HEAPF32[($0_1 + 52 | 0) >> 2];
$21_1 = HEAPF32[($0_1 + 48 | 0) >> 2];
$12_1 = HEAP32[($0_1 + 44 | 0) >> 2];
$6_1 = HEAP32[($0_1 + 40 | 0) >> 2];
$10_1 = HEAP32[($0_1 + 36 | 0) >> 2];
$7_1 = HEAP32[($0_1 + 32 | 0) >> 2];
$14_1 = HEAP32[($0_1 + 28 | 0) >> 2];
$8_1 = HEAP32[($0_1 + 24 | 0) >> 2];
$5_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$15_1 = HEAP32[($0_1 + 16 | 0) >> 2];
$9_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$11_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$19_1 = HEAP32[($0_1 + 4 | 0) >> 2];
label$1 : {
label$2 : {
switch (HEAP32[$0_1 >> 2] - 1 | 0 | 0) {
case 14:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$28_1 = HEAPF32[($0_1 + 56 | 0) >> 2];
$13_1 = ($11_1 | 0) <= (0 | 0);
label$16 : while (1) {
$0_1 = $8_1;
$1_1 = $10_1;
$2_1 = $9_1;
$17_1 = $11_1;
if (!$13_1) {
label$18 : while (1) {
$23_1 = Math_fround(Math_fround($21_1 * Math_fround(HEAPU8[$0_1 >> 0] >>> 0)) + Math_fround($28_1 + Math_fround($18_1 * Math_fround(HEAPU8[$1_1 >> 0] >>> 0))));
$23_1 = $23_1 > Math_fround(-0.0) ? $23_1 : Math_fround(-0.0);
HEAP8[$2_1 >> 0] = (wasm2js_scratch_store_f32(Math_fround(($23_1 < Math_fround(255.0) ? $23_1 : Math_fround(255.0)) + Math_fround(12582912.0))), wasm2js_scratch_load_i32(2));
$0_1 = $0_1 + $7_1 | 0;
$1_1 = $1_1 + $12_1 | 0;
$2_1 = $2_1 + $5_1 | 0;
$17_1 = $17_1 - 1 | 0;
if ($17_1) {
continue label$18
}
break label$18;
}
}
$8_1 = $8_1 + $14_1 | 0;
$10_1 = $6_1 + $10_1 | 0;
$9_1 = $9_1 + $15_1 | 0;
$16_1 = $16_1 + 1 | 0;
if (($19_1 | 0) != ($16_1 | 0)) {
continue label$16
}
break label$16;
};
break label$1;
case 0:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $5_1 << 2 | 0;
$16_1 = $15_1 << 2 | 0;
$7_1 = $7_1 << 2 | 0;
$14_1 = $14_1 << 2 | 0;
$12_1 = $12_1 << 2 | 0;
$15_1 = $6_1 << 2 | 0;
$6_1 = 0;
$13_1 = ($11_1 | 0) <= (0 | 0);
label$19 : while (1) {
$0_1 = $9_1;
$1_1 = $8_1;
$2_1 = $10_1;
$5_1 = $11_1;
if (!$13_1) {
label$21 : while (1) {
$3_1 = (wasm2js_scratch_store_f32(Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) + (wasm2js_scratch_store_i32(2, HEAPU8[$2_1 >> 0] | (HEAPU8[($2_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()))), wasm2js_scratch_load_i32(2));
HEAP8[$0_1 >> 0] = $3_1;
HEAP8[($0_1 + 1 | 0) >> 0] = $3_1 >>> 8 | 0;
HEAP8[($0_1 + 2 | 0) >> 0] = $3_1 >>> 16 | 0;
HEAP8[($0_1 + 3 | 0) >> 0] = $3_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $7_1 | 0;
$2_1 = $2_1 + $12_1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue label$21
}
break label$21;
}
}
$9_1 = $9_1 + $16_1 | 0;
$8_1 = $8_1 + $14_1 | 0;
$10_1 = $10_1 + $15_1 | 0;
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != ($19_1 | 0)) {
continue label$19
}
break label$19;
};
break label$1;
case 1:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $5_1 << 2 | 0;
$16_1 = $15_1 << 2 | 0;
$7_1 = $7_1 << 2 | 0;
$14_1 = $14_1 << 2 | 0;
$12_1 = $12_1 << 2 | 0;
$15_1 = $6_1 << 2 | 0;
$6_1 = 0;
$13_1 = ($11_1 | 0) <= (0 | 0);
label$22 : while (1) {
$0_1 = $9_1;
$1_1 = $8_1;
$2_1 = $10_1;
$5_1 = $11_1;
if (!$13_1) {
label$24 : while (1) {
$3_1 = (wasm2js_scratch_store_f32(Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) - (wasm2js_scratch_store_i32(2, HEAPU8[$2_1 >> 0] | (HEAPU8[($2_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()))), wasm2js_scratch_load_i32(2));
HEAP8[$0_1 >> 0] = $3_1;
HEAP8[($0_1 + 1 | 0) >> 0] = $3_1 >>> 8 | 0;
HEAP8[($0_1 + 2 | 0) >> 0] = $3_1 >>> 16 | 0;
HEAP8[($0_1 + 3 | 0) >> 0] = $3_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $7_1 | 0;
$2_1 = $2_1 + $12_1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue label$24
}
break label$24;
}
}
$9_1 = $9_1 + $16_1 | 0;
$8_1 = $8_1 + $14_1 | 0;
$10_1 = $10_1 + $15_1 | 0;
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != ($19_1 | 0)) {
continue label$22
}
break label$22;
};
break label$1;
case 2:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $5_1 << 2 | 0;
$16_1 = $15_1 << 2 | 0;
$7_1 = $7_1 << 2 | 0;
$14_1 = $14_1 << 2 | 0;
$12_1 = $12_1 << 2 | 0;
$15_1 = $6_1 << 2 | 0;
$6_1 = 0;
$13_1 = ($11_1 | 0) <= (0 | 0);
label$25 : while (1) {
$0_1 = $9_1;
$1_1 = $8_1;
$2_1 = $10_1;
$5_1 = $11_1;
if (!$13_1) {
label$27 : while (1) {
$3_1 = (wasm2js_scratch_store_f32(Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) * (wasm2js_scratch_store_i32(2, HEAPU8[$2_1 >> 0] | (HEAPU8[($2_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()))), wasm2js_scratch_load_i32(2));
HEAP8[$0_1 >> 0] = $3_1;
HEAP8[($0_1 + 1 | 0) >> 0] = $3_1 >>> 8 | 0;
HEAP8[($0_1 + 2 | 0) >> 0] = $3_1 >>> 16 | 0;
HEAP8[($0_1 + 3 | 0) >> 0] = $3_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $7_1 | 0;
$2_1 = $2_1 + $12_1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue label$27
}
break label$27;
}
}
$9_1 = $9_1 + $16_1 | 0;
$8_1 = $8_1 + $14_1 | 0;
$10_1 = $10_1 + $15_1 | 0;
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != ($19_1 | 0)) {
continue label$25
}
break label$25;
};
break label$1;
case 3:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $5_1 << 2 | 0;
$16_1 = $15_1 << 2 | 0;
$7_1 = $7_1 << 2 | 0;
$14_1 = $14_1 << 2 | 0;
$12_1 = $12_1 << 2 | 0;
$15_1 = $6_1 << 2 | 0;
$6_1 = 0;
$13_1 = ($11_1 | 0) <= (0 | 0);
label$28 : while (1) {
$0_1 = $9_1;
$1_1 = $8_1;
$2_1 = $10_1;
$5_1 = $11_1;
if (!$13_1) {
label$30 : while (1) {
$3_1 = (wasm2js_scratch_store_f32(Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) / (wasm2js_scratch_store_i32(2, HEAPU8[$2_1 >> 0] | (HEAPU8[($2_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()))), wasm2js_scratch_load_i32(2));
HEAP8[$0_1 >> 0] = $3_1;
HEAP8[($0_1 + 1 | 0) >> 0] = $3_1 >>> 8 | 0;
HEAP8[($0_1 + 2 | 0) >> 0] = $3_1 >>> 16 | 0;
HEAP8[($0_1 + 3 | 0) >> 0] = $3_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $7_1 | 0;
$2_1 = $2_1 + $12_1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue label$30
}
break label$30;
}
}
$9_1 = $9_1 + $16_1 | 0;
$8_1 = $8_1 + $14_1 | 0;
$10_1 = $10_1 + $15_1 | 0;
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != ($19_1 | 0)) {
continue label$28
}
break label$28;
};
break label$1;
case 4:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $5_1 << 2 | 0;
$16_1 = $15_1 << 2 | 0;
$7_1 = $7_1 << 2 | 0;
$14_1 = $14_1 << 2 | 0;
$12_1 = $12_1 << 2 | 0;
$15_1 = $6_1 << 2 | 0;
$6_1 = 0;
$13_1 = ($11_1 | 0) <= (0 | 0);
label$31 : while (1) {
$0_1 = $9_1;
$1_1 = $8_1;
$2_1 = $10_1;
$5_1 = $11_1;
if (!$13_1) {
label$33 : while (1) {
$18_1 = (wasm2js_scratch_store_i32(2, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32());
$21_1 = (wasm2js_scratch_store_i32(2, HEAPU8[$2_1 >> 0] | (HEAPU8[($2_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32());
$3_1 = (wasm2js_scratch_store_f32($18_1 > $21_1 ? $18_1 : $21_1), wasm2js_scratch_load_i32(2));
HEAP8[$0_1 >> 0] = $3_1;
HEAP8[($0_1 + 1 | 0) >> 0] = $3_1 >>> 8 | 0;
HEAP8[($0_1 + 2 | 0) >> 0] = $3_1 >>> 16 | 0;
HEAP8[($0_1 + 3 | 0) >> 0] = $3_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $7_1 | 0;
$2_1 = $2_1 + $12_1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue label$33
}
break label$33;
}
}
$9_1 = $9_1 + $16_1 | 0;
$8_1 = $8_1 + $14_1 | 0;
$10_1 = $10_1 + $15_1 | 0;
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != ($19_1 | 0)) {
continue label$31
}
break label$31;
};
break label$1;
case 5:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $5_1 << 2 | 0;
$16_1 = $15_1 << 2 | 0;
$7_1 = $7_1 << 2 | 0;
$14_1 = $14_1 << 2 | 0;
$12_1 = $12_1 << 2 | 0;
$15_1 = $6_1 << 2 | 0;
$6_1 = 0;
$13_1 = ($11_1 | 0) <= (0 | 0);
label$34 : while (1) {
$0_1 = $9_1;
$1_1 = $8_1;
$2_1 = $10_1;
$5_1 = $11_1;
if (!$13_1) {
label$36 : while (1) {
$18_1 = (wasm2js_scratch_store_i32(2, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32());
$21_1 = (wasm2js_scratch_store_i32(2, HEAPU8[$2_1 >> 0] | (HEAPU8[($2_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32());
$3_1 = (wasm2js_scratch_store_f32($18_1 < $21_1 ? $18_1 : $21_1), wasm2js_scratch_load_i32(2));
HEAP8[$0_1 >> 0] = $3_1;
HEAP8[($0_1 + 1 | 0) >> 0] = $3_1 >>> 8 | 0;
HEAP8[($0_1 + 2 | 0) >> 0] = $3_1 >>> 16 | 0;
HEAP8[($0_1 + 3 | 0) >> 0] = $3_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $7_1 | 0;
$2_1 = $2_1 + $12_1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue label$36
}
break label$36;
}
}
$9_1 = $9_1 + $16_1 | 0;
$8_1 = $8_1 + $14_1 | 0;
$10_1 = $10_1 + $15_1 | 0;
$6_1 = $6_1 + 1 | 0;
if (($6_1 | 0) != ($19_1 | 0)) {
continue label$34
}
break label$34;
};
break label$1;
case 6:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $7_1 << 3 | 0;
$24_1 = $14_1 << 2 | 0;
$12_1 = $7_1 << 2 | 0;
$10_1 = $5_1 << 3 | 0;
$26_1 = $15_1 << 2 | 0;
$6_1 = $5_1 << 2 | 0;
$16_1 = $11_1 & 2147483646 | 0;
$27_1 = $11_1 & 1 | 0;
$3_1 = $8_1;
$22_1 = $9_1;
label$37 : while (1) {
label$38 : {
if (($11_1 | 0) <= (0 | 0)) {
break label$38
}
$2_1 = 0;
if (($11_1 | 0) != (1 | 0)) {
$0_1 = $3_1;
$1_1 = $22_1;
label$40 : while (1) {
$4_1 = (wasm2js_scratch_store_f32(Math_fround(Math_sqrt((wasm2js_scratch_store_i32(2, HEAPU8[$0_1 >> 0] | (HEAPU8[($0_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($0_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($0_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32())))), wasm2js_scratch_load_i32(2));
HEAP8[$1_1 >> 0] = $4_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
$20_1 = $1_1 + $6_1 | 0;
$4_1 = $0_1 + $12_1 | 0;
$4_1 = (wasm2js_scratch_store_f32(Math_fround(Math_sqrt((wasm2js_scratch_store_i32(2, HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32())))), wasm2js_scratch_load_i32(2));
HEAP8[$20_1 >> 0] = $4_1;
HEAP8[($20_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($20_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($20_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $10_1 | 0;
$2_1 = $2_1 + 2 | 0;
if (($2_1 | 0) != ($16_1 | 0)) {
continue label$40
}
break label$40;
};
}
if (!$27_1) {
break label$38
}
$1_1 = ((Math_imul($2_1, $5_1) + Math_imul($15_1, $13_1) | 0) << 2 | 0) + $9_1 | 0;
$0_1 = ((Math_imul($2_1, $7_1) + Math_imul($14_1, $13_1) | 0) << 2 | 0) + $8_1 | 0;
$0_1 = (wasm2js_scratch_store_f32(Math_fround(Math_sqrt((wasm2js_scratch_store_i32(2, HEAPU8[$0_1 >> 0] | (HEAPU8[($0_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($0_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($0_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32())))), wasm2js_scratch_load_i32(2));
HEAP8[$1_1 >> 0] = $0_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $0_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $0_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $0_1 >>> 24 | 0;
}
$3_1 = $3_1 + $24_1 | 0;
$22_1 = $22_1 + $26_1 | 0;
$13_1 = $13_1 + 1 | 0;
if (($13_1 | 0) != ($19_1 | 0)) {
continue label$37
}
break label$37;
};
break label$1;
case 7:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $5_1 << 2 | 0;
$10_1 = $15_1 << 2 | 0;
$12_1 = $7_1 << 2 | 0;
$6_1 = $14_1 << 2 | 0;
$7_1 = 0;
$16_1 = ($11_1 | 0) <= (0 | 0);
label$41 : while (1) {
$0_1 = $9_1;
$1_1 = $8_1;
$2_1 = $11_1;
if (!$16_1) {
label$43 : while (1) {
$18_1 = (wasm2js_scratch_store_i32(2, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32());
$25_1 = Math_fround($18_1 * Math_fround(0.0));
$5_1 = (wasm2js_scratch_store_f32($18_1 > Math_fround(1.1754943508222875e-38) ? $18_1 : Math_fround(1.1754943508222875e-38)), wasm2js_scratch_load_i32(2)) + 4913933 | 0;
$18_1 = Math_fround((wasm2js_scratch_store_i32(2, ($5_1 & 8388607 | 0) + 1060439283 | 0), wasm2js_scratch_load_f32()) + Math_fround(-1.0));
$23_1 = Math_fround($18_1 * $18_1);
$21_1 = Math_fround($18_1 * $23_1);
$3_1 = (wasm2js_scratch_store_f32(Math_fround($25_1 + Math_fround(Math_fround(Math_fround(($5_1 >>> 23 | 0) - 127 | 0 | 0) * Math_fround(.6931471824645996)) + Math_fround($18_1 + Math_fround(Math_fround($21_1 * Math_fround(Math_fround(Math_fround($18_1 * Math_fround(Math_fround($18_1 * Math_fround(.2000071406364441)) + Math_fround(-.24999994039535522))) + Math_fround(.3333333134651184)) + Math_fround($21_1 * Math_fround(Math_fround(Math_fround($18_1 * Math_fround(Math_fround($18_1 * Math_fround(-.12420140951871872)) + Math_fround(.14249323308467865))) + Math_fround(-.16668057441711426)) + Math_fround($21_1 * Math_fround(Math_fround($18_1 * Math_fround(Math_fround($18_1 * Math_fround(.07037683576345444)) + Math_fround(-.11514610052108765))) + Math_fround(.11676998436450958))))))) + Math_fround($23_1 * Math_fround(-.5))))))), wasm2js_scratch_load_i32(2));
HEAP8[$0_1 >> 0] = $3_1;
HEAP8[($0_1 + 1 | 0) >> 0] = $3_1 >>> 8 | 0;
HEAP8[($0_1 + 2 | 0) >> 0] = $3_1 >>> 16 | 0;
HEAP8[($0_1 + 3 | 0) >> 0] = $3_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $12_1 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue label$43
}
break label$43;
}
}
$9_1 = $9_1 + $10_1 | 0;
$8_1 = $8_1 + $6_1 | 0;
$7_1 = $7_1 + 1 | 0;
if (($7_1 | 0) != ($19_1 | 0)) {
continue label$41
}
break label$41;
};
break label$1;
case 8:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $7_1 << 3 | 0;
$24_1 = $14_1 << 2 | 0;
$12_1 = $7_1 << 2 | 0;
$10_1 = $5_1 << 3 | 0;
$26_1 = $15_1 << 2 | 0;
$6_1 = $5_1 << 2 | 0;
$16_1 = $11_1 & 2147483646 | 0;
$27_1 = $11_1 & 1 | 0;
$3_1 = $8_1;
$22_1 = $9_1;
label$44 : while (1) {
label$45 : {
if (($11_1 | 0) <= (0 | 0)) {
break label$45
}
$2_1 = 0;
if (($11_1 | 0) != (1 | 0)) {
$0_1 = $3_1;
$1_1 = $22_1;
label$47 : while (1) {
$4_1 = (wasm2js_scratch_store_f32(Math_fround($67(+(wasm2js_scratch_store_i32(2, HEAPU8[$0_1 >> 0] | (HEAPU8[($0_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($0_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($0_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32())))), wasm2js_scratch_load_i32(2));
HEAP8[$1_1 >> 0] = $4_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
$20_1 = $1_1 + $6_1 | 0;
$4_1 = $0_1 + $12_1 | 0;
$4_1 = (wasm2js_scratch_store_f32(Math_fround($67(+(wasm2js_scratch_store_i32(2, HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32())))), wasm2js_scratch_load_i32(2));
HEAP8[$20_1 >> 0] = $4_1;
HEAP8[($20_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($20_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($20_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $10_1 | 0;
$2_1 = $2_1 + 2 | 0;
if (($2_1 | 0) != ($16_1 | 0)) {
continue label$47
}
break label$47;
};
}
if (!$27_1) {
break label$45
}
$1_1 = ((Math_imul($2_1, $5_1) + Math_imul($15_1, $13_1) | 0) << 2 | 0) + $9_1 | 0;
$0_1 = ((Math_imul($2_1, $7_1) + Math_imul($14_1, $13_1) | 0) << 2 | 0) + $8_1 | 0;
$0_1 = (wasm2js_scratch_store_f32(Math_fround($67(+(wasm2js_scratch_store_i32(2, HEAPU8[$0_1 >> 0] | (HEAPU8[($0_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($0_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($0_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32())))), wasm2js_scratch_load_i32(2));
HEAP8[$1_1 >> 0] = $0_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $0_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $0_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $0_1 >>> 24 | 0;
}
$3_1 = $3_1 + $24_1 | 0;
$22_1 = $22_1 + $26_1 | 0;
$13_1 = $13_1 + 1 | 0;
if (($13_1 | 0) != ($19_1 | 0)) {
continue label$44
}
break label$44;
};
break label$1;
case 9:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $7_1 << 3 | 0;
$24_1 = $14_1 << 2 | 0;
$12_1 = $7_1 << 2 | 0;
$10_1 = $5_1 << 3 | 0;
$26_1 = $15_1 << 2 | 0;
$6_1 = $5_1 << 2 | 0;
$16_1 = $11_1 & 2147483646 | 0;
$27_1 = $11_1 & 1 | 0;
$3_1 = $8_1;
$22_1 = $9_1;
label$48 : while (1) {
label$49 : {
if (($11_1 | 0) <= (0 | 0)) {
break label$49
}
$2_1 = 0;
if (($11_1 | 0) != (1 | 0)) {
$0_1 = $3_1;
$1_1 = $22_1;
label$51 : while (1) {
$4_1 = (wasm2js_scratch_store_f32(Math_fround($74(+(wasm2js_scratch_store_i32(2, HEAPU8[$0_1 >> 0] | (HEAPU8[($0_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($0_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($0_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32())))), wasm2js_scratch_load_i32(2));
HEAP8[$1_1 >> 0] = $4_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
$20_1 = $1_1 + $6_1 | 0;
$4_1 = $0_1 + $12_1 | 0;
$4_1 = (wasm2js_scratch_store_f32(Math_fround($74(+(wasm2js_scratch_store_i32(2, HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32())))), wasm2js_scratch_load_i32(2));
HEAP8[$20_1 >> 0] = $4_1;
HEAP8[($20_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($20_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($20_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $10_1 | 0;
$2_1 = $2_1 + 2 | 0;
if (($2_1 | 0) != ($16_1 | 0)) {
continue label$51
}
break label$51;
};
}
if (!$27_1) {
break label$49
}
$1_1 = ((Math_imul($2_1, $5_1) + Math_imul($15_1, $13_1) | 0) << 2 | 0) + $9_1 | 0;
$0_1 = ((Math_imul($2_1, $7_1) + Math_imul($14_1, $13_1) | 0) << 2 | 0) + $8_1 | 0;
$0_1 = (wasm2js_scratch_store_f32(Math_fround($74(+(wasm2js_scratch_store_i32(2, HEAPU8[$0_1 >> 0] | (HEAPU8[($0_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($0_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($0_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32())))), wasm2js_scratch_load_i32(2));
HEAP8[$1_1 >> 0] = $0_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $0_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $0_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $0_1 >>> 24 | 0;
}
$3_1 = $3_1 + $24_1 | 0;
$22_1 = $22_1 + $26_1 | 0;
$13_1 = $13_1 + 1 | 0;
if (($13_1 | 0) != ($19_1 | 0)) {
continue label$48
}
break label$48;
};
break label$1;
case 11:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $7_1 << 2 | 0;
$7_1 = $14_1 << 2 | 0;
$23_1 = Math_fround(Math_fround(255.0) - $18_1);
$28_1 = Math_fround(-$18_1);
$12_1 = 0;
$10_1 = ($11_1 | 0) <= (0 | 0);
label$52 : while (1) {
$0_1 = $8_1;
$1_1 = $9_1;
$2_1 = $11_1;
if (!$10_1) {
label$54 : while (1) {
$25_1 = Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$0_1 >> 0] | (HEAPU8[($0_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($0_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($0_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) / $21_1);
$25_1 = $25_1 > $28_1 ? $25_1 : $28_1;
HEAP8[$1_1 >> 0] = (wasm2js_scratch_store_f32(Math_fround($18_1 + Math_fround(($23_1 > $25_1 ? $25_1 : $23_1) + Math_fround(12582912.0)))), wasm2js_scratch_load_i32(2));
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $5_1 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue label$54
}
break label$54;
}
}
$8_1 = $7_1 + $8_1 | 0;
$9_1 = $9_1 + $15_1 | 0;
$12_1 = $12_1 + 1 | 0;
if (($12_1 | 0) != ($19_1 | 0)) {
continue label$52
}
break label$52;
};
break label$1;
case 12:
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $7_1 << 1 | 0;
$12_1 = $5_1 << 3 | 0;
$22_1 = $15_1 << 2 | 0;
$10_1 = $5_1 << 2 | 0;
$6_1 = $11_1 & 2147483646 | 0;
$24_1 = $11_1 & 1 | 0;
$13_1 = $8_1;
$3_1 = $9_1;
label$55 : while (1) {
label$56 : {
if (($11_1 | 0) <= (0 | 0)) {
break label$56
}
$2_1 = 0;
if (($11_1 | 0) != (1 | 0)) {
$0_1 = $13_1;
$1_1 = $3_1;
label$58 : while (1) {
$4_1 = (wasm2js_scratch_store_f32(Math_fround($21_1 * Math_fround(Math_fround(HEAPU8[$0_1 >> 0] >>> 0) - $18_1))), wasm2js_scratch_load_i32(2));
HEAP8[$1_1 >> 0] = $4_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
$20_1 = $1_1 + $10_1 | 0;
$4_1 = (wasm2js_scratch_store_f32(Math_fround($21_1 * Math_fround(Math_fround(HEAPU8[($0_1 + $7_1 | 0) >> 0] >>> 0) - $18_1))), wasm2js_scratch_load_i32(2));
HEAP8[$20_1 >> 0] = $4_1;
HEAP8[($20_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($20_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($20_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $12_1 | 0;
$2_1 = $2_1 + 2 | 0;
if (($2_1 | 0) != ($6_1 | 0)) {
continue label$58
}
break label$58;
};
}
if (!$24_1) {
break label$56
}
$1_1 = ((Math_imul($2_1, $5_1) + Math_imul($15_1, $16_1) | 0) << 2 | 0) + $9_1 | 0;
$0_1 = (wasm2js_scratch_store_f32(Math_fround($21_1 * Math_fround(Math_fround(HEAPU8[((Math_imul($14_1, $16_1) + $8_1 | 0) + Math_imul($2_1, $7_1) | 0) >> 0] >>> 0) - $18_1))), wasm2js_scratch_load_i32(2));
HEAP8[$1_1 >> 0] = $0_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $0_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $0_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $0_1 >>> 24 | 0;
}
$13_1 = $14_1 + $13_1 | 0;
$3_1 = $3_1 + $22_1 | 0;
$16_1 = $16_1 + 1 | 0;
if (($16_1 | 0) != ($19_1 | 0)) {
continue label$55
}
break label$55;
};
break label$1;
case 13:
break label$2;
default:
break label$1;
};
}
if (($19_1 | 0) <= (0 | 0)) {
break label$1
}
$17_1 = $5_1 << 2 | 0;
$15_1 = $15_1 << 2 | 0;
$7_1 = $7_1 << 2 | 0;
$14_1 = $14_1 << 2 | 0;
$13_1 = ($11_1 | 0) <= (0 | 0);
label$59 : while (1) {
$0_1 = $9_1;
$1_1 = $8_1;
$2_1 = $10_1;
$5_1 = $11_1;
if (!$13_1) {
label$61 : while (1) {
$3_1 = (wasm2js_scratch_store_f32(Math_fround((wasm2js_scratch_store_i32(2, HEAPU8[$1_1 >> 0] | (HEAPU8[($1_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($1_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($1_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0), wasm2js_scratch_load_f32()) + Math_fround(HEAPU8[$2_1 >> 0] >>> 0))), wasm2js_scratch_load_i32(2));
HEAP8[$0_1 >> 0] = $3_1;
HEAP8[($0_1 + 1 | 0) >> 0] = $3_1 >>> 8 | 0;
HEAP8[($0_1 + 2 | 0) >> 0] = $3_1 >>> 16 | 0;
HEAP8[($0_1 + 3 | 0) >> 0] = $3_1 >>> 24 | 0;
$0_1 = $0_1 + $17_1 | 0;
$1_1 = $1_1 + $7_1 | 0;
$2_1 = $2_1 + $12_1 | 0;
$5_1 = $5_1 - 1 | 0;
if ($5_1) {
continue label$61
}
break label$61;
}
}
$9_1 = $9_1 + $15_1 | 0;
$8_1 = $8_1 + $14_1 | 0;
$10_1 = $6_1 + $10_1 | 0;
$16_1 = $16_1 + 1 | 0;
if (($19_1 | 0) != ($16_1 | 0)) {
continue label$59
}
break label$59;
};
}
}

function $46($0_1, $1_1) {
$0_1 = $0_1 | 0;
$1_1 = $1_1 | 0;
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0.0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0.0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0.0, $19_1 = 0, $20_1 = 0.0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0.0, $38_1 = 0, $39_1 = 0, $40_1 = 0, $41_1 = 0, $42_1 = 0.0, $43_1 = 0, $44_1 = 0, $45_1 = 0, $46_1 = 0, $47_1 = 0.0, $48_1 = 0, $49_1 = 0, $50_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0, wasm2js_f64$1 = 0.0, wasm2js_f64$2 = 0.0, wasm2js_f64$3 = 0.0, wasm2js_i32$1 = 0;
$14_1 = global$0 - 96 | 0;
global$0 = $14_1;
label$1 : {
label$2 : {
if (!(HEAPF64[($1_1 + 16 | 0) >> 3] < 1.0)) {
break label$2
}
$45_1 = HEAP32[($0_1 + 24 | 0) >> 2];
$13_1 = 1;
$48_1 = HEAP32[$1_1 >> 2];
$49_1 = HEAP32[($1_1 + 4 | 0) >> 2];
label$3 : {
if (($48_1 | 0) != (HEAP32[($0_1 + 1544 | 0) >> 2] | 0) | ($49_1 | 0) != (HEAP32[($0_1 + 1548 | 0) >> 2] | 0) | 0) {
$13_1 = ((HEAP32[($0_1 + 88 | 0) >> 2] + $45_1 | 0) - 1 | 0 | 0) / ($45_1 | 0) | 0;
if (!$13_1) {
break label$3
}
}
$43_1 = $14_1 + 52 | 0;
$21_1 = ($45_1 | 0) <= (0 | 0);
$22_1 = $14_1 + 80 | 0;
$46_1 = $14_1 + 88 | 0;
label$5 : while (1) {
$27_1 = HEAP32[($0_1 + 1532 | 0) >> 2];
if (!$21_1) {
$2_1 = HEAP32[($0_1 + 88 | 0) >> 2] - Math_imul($13_1, $45_1) | 0;
$17_1 = $45_1 + $2_1 | 0;
$23_1 = HEAP32[(HEAP32[($0_1 + 1248 | 0) >> 2] + 96 | 0) >> 2];
$11_1 = $23_1 << 2 | 0;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2] + $27_1 | 0;
label$7 : while (1) {
label$8 : {
if (($2_1 | 0) < (0 | 0)) {
$63($4_1, 0, $11_1);
break label$8;
}
$27_1 = HEAP32[($0_1 + 1476 | 0) >> 2];
$3_1 = $23_1;
$8_1 = ($2_1 | 0) / ($3_1 | 0) | 0;
$10_1 = $8_1 >> 31 | 0;
$9_1 = $8_1 + HEAP32[($0_1 + 1512 | 0) >> 2] | 0;
$5_1 = $10_1 + HEAP32[($0_1 + 1516 | 0) >> 2] | 0;
$8_1 = $9_1 >>> 0 < $8_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$5_1 = HEAP32[(HEAP32[($0_1 + 1248 | 0) >> 2] + 612 | 0) >> 2];
$7_1 = $5_1 >> 31 | 0;
$5_1 = __wasm_i64_srem($9_1, $8_1, $5_1, $7_1);
$61($4_1, (Math_imul($3_1, $5_1) << 2 | 0) + $27_1 | 0, $11_1);
}
$4_1 = $4_1 + $11_1 | 0;
$2_1 = $2_1 + $23_1 | 0;
if (($17_1 | 0) > ($2_1 | 0)) {
continue label$7
}
break label$7;
};
$27_1 = HEAP32[($0_1 + 1532 | 0) >> 2];
}
if (HEAP32[($0_1 + 8 | 0) >> 2]) {
$44_1 = 0;
label$11 : while (1) {
$2_1 = $44_1 + HEAP32[$0_1 >> 2] | 0;
$10_1 = $2_1 + 56 | 0;
$5_1 = $10_1;
$19_1 = HEAPU8[$5_1 >> 0] | (HEAPU8[($5_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($5_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($5_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$5_1 = HEAPU8[($5_1 + 4 | 0) >> 0] | (HEAPU8[($5_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($5_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($5_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$7_1 = $22_1;
HEAP32[$7_1 >> 2] = $19_1;
HEAP32[($7_1 + 4 | 0) >> 2] = $5_1;
$5_1 = $2_1 - -64 | 0;
HEAP32[$46_1 >> 2] = HEAPU8[$5_1 >> 0] | (HEAPU8[($5_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($5_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($5_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$7_1 = HEAPU8[($2_1 + 52 | 0) >> 0] | (HEAPU8[($2_1 + 53 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 54 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 55 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP32[($14_1 + 72 | 0) >> 2] = HEAPU8[($2_1 + 48 | 0) >> 0] | (HEAPU8[($2_1 + 49 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 50 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 51 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP32[($14_1 + 76 | 0) >> 2] = $7_1;
$30_1 = HEAPU8[($2_1 + 44 | 0) >> 0] | (HEAPU8[($2_1 + 45 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 46 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 47 | 0) >> 0] << 24 | 0) | 0) | 0;
$41_1 = HEAPU8[($2_1 + 40 | 0) >> 0] | (HEAPU8[($2_1 + 41 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 42 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 43 | 0) >> 0] << 24 | 0) | 0) | 0;
$23_1 = HEAPU8[($2_1 + 36 | 0) >> 0] | (HEAPU8[($2_1 + 37 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 38 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 39 | 0) >> 0] << 24 | 0) | 0) | 0;
$33_1 = HEAPU8[($2_1 + 32 | 0) >> 0] | (HEAPU8[($2_1 + 33 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 34 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 35 | 0) >> 0] << 24 | 0) | 0) | 0;
$24_1 = HEAPU8[($2_1 + 28 | 0) >> 0] | (HEAPU8[($2_1 + 29 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 30 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 31 | 0) >> 0] << 24 | 0) | 0) | 0;
$11_1 = HEAPU8[($2_1 + 24 | 0) >> 0] | (HEAPU8[($2_1 + 25 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 26 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 27 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($2_1 + 20 | 0) >> 0] | (HEAPU8[($2_1 + 21 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 22 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 23 | 0) >> 0] << 24 | 0) | 0) | 0;
$26_1 = HEAPU8[($2_1 + 16 | 0) >> 0] | (HEAPU8[($2_1 + 17 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 18 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 19 | 0) >> 0] << 24 | 0) | 0) | 0;
$17_1 = HEAPU8[($2_1 + 12 | 0) >> 0] | (HEAPU8[($2_1 + 13 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 14 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 15 | 0) >> 0] << 24 | 0) | 0) | 0;
$4_1 = HEAPU8[$2_1 >> 0] | (HEAPU8[($2_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($2_1 + 4 | 0) >> 0] | (HEAPU8[($2_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$34_1 = HEAPU8[($2_1 + 8 | 0) >> 0] | (HEAPU8[($2_1 + 9 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 10 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 11 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP32[($14_1 + 12 | 0) >> 2] = $34_1;
HEAP32[($14_1 + 8 | 0) >> 2] = $8_1;
HEAP32[($14_1 + 4 | 0) >> 2] = $4_1;
$2_1 = $27_1;
$2_1 = $17_1 & 1073741824 | 0 ? HEAP32[($0_1 + 4 | 0) >> 2] : $2_1;
HEAP32[($14_1 + 24 | 0) >> 2] = $9_1;
HEAP32[($14_1 + 20 | 0) >> 2] = $26_1;
HEAP32[($14_1 + 16 | 0) >> 2] = ($17_1 & -1073741825 | 0) + $2_1 | 0;
$2_1 = $27_1;
$2_1 = $11_1 & 1073741824 | 0 ? HEAP32[($0_1 + 4 | 0) >> 2] : $2_1;
HEAP32[($14_1 + 36 | 0) >> 2] = $33_1;
HEAP32[($14_1 + 32 | 0) >> 2] = $24_1;
HEAP32[($14_1 + 28 | 0) >> 2] = ($11_1 & -1073741825 | 0) + $2_1 | 0;
$2_1 = $27_1;
$2_1 = $23_1 & 1073741824 | 0 ? HEAP32[($0_1 + 4 | 0) >> 2] : $2_1;
$5_1 = HEAP32[($14_1 + 76 | 0) >> 2];
$7_1 = $43_1;
HEAP32[$7_1 >> 2] = HEAP32[($14_1 + 72 | 0) >> 2];
HEAP32[($7_1 + 4 | 0) >> 2] = $5_1;
$10_1 = $22_1;
$19_1 = HEAP32[$10_1 >> 2];
$5_1 = $7_1 + 8 | 0;
$7_1 = HEAP32[($10_1 + 4 | 0) >> 2];
HEAP32[$5_1 >> 2] = $19_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $7_1;
HEAP32[($43_1 + 16 | 0) >> 2] = HEAP32[$46_1 >> 2];
HEAP32[($14_1 + 48 | 0) >> 2] = $30_1;
HEAP32[($14_1 + 44 | 0) >> 2] = $41_1;
HEAP32[($14_1 + 40 | 0) >> 2] = ($23_1 & -1073741825 | 0) + $2_1 | 0;
label$15 : {
label$16 : {
switch ($4_1 | 0) {
case 17:
FUNCTION_TABLE[HEAP32[($0_1 + 1176 | 0) >> 2] | 0]($14_1 + 4 | 0);
break label$15;
case 16:
FUNCTION_TABLE[HEAP32[($0_1 + 1172 | 0) >> 2] | 0]($14_1 + 4 | 0);
break label$15;
case 0:
case 11:
if (($8_1 | 0) <= (0 | 0)) {
break label$15
}
$38_1 = HEAPU8[(Math_imul($4_1, 3) + 68096 | 0) >> 0];
$23_1 = Math_imul($38_1, $9_1);
$11_1 = Math_imul($33_1, $38_1);
$7_1 = ($23_1 | 0) == ($38_1 | 0) & ($38_1 | 0) == ($11_1 | 0) | 0;
$19_1 = $34_1 & 3 | 0;
$8_1 = $34_1 & 2147483644 | 0;
$10_1 = Math_imul($34_1, $38_1);
$5_1 = !$11_1 & ($23_1 | 0) == (1 | 0) | 0;
$28_1 = Math_imul($9_1, $38_1);
$30_1 = $28_1 << 1 | 0;
$31_1 = Math_imul($33_1, $38_1);
$33_1 = $31_1 << 1 | 0;
$41_1 = Math_imul($28_1, 3);
$24_1 = Math_imul($31_1, 3);
$26_1 = $31_1 << 2 | 0;
$3_1 = $28_1 << 2 | 0;
$39_1 = 0;
$15_1 = $34_1 >>> 0 < 4 >>> 0;
$9_1 = 0;
label$20 : while (1) {
$32_1 = HEAP32[($14_1 + 28 | 0) >> 2];
$35_1 = HEAP32[($14_1 + 32 | 0) >> 2];
$2_1 = Math_imul($9_1, $38_1);
$4_1 = $32_1 + Math_imul($35_1, $2_1) | 0;
$36_1 = HEAP32[($14_1 + 16 | 0) >> 2];
$40_1 = HEAP32[($14_1 + 20 | 0) >> 2];
$2_1 = $36_1 + Math_imul($2_1, $40_1) | 0;
label$21 : {
if ($7_1) {
$62($2_1, $4_1, $10_1);
break label$21;
}
if ($5_1) {
$63($2_1, HEAPU8[$4_1 >> 0], $34_1);
break label$21;
}
if (($38_1 | 0) != (1 | 0)) {
if (($34_1 | 0) <= (0 | 0)) {
break label$21
}
$17_1 = 0;
if (!$15_1) {
$2_1 = Math_imul($39_1, $35_1) + $32_1 | 0;
$4_1 = Math_imul($39_1, $40_1) + $36_1 | 0;
label$26 : while (1) {
$16_1 = HEAPU8[$2_1 >> 0] | (HEAPU8[($2_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($2_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($2_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$4_1 >> 0] = $16_1;
HEAP8[($4_1 + 1 | 0) >> 0] = $16_1 >>> 8 | 0;
HEAP8[($4_1 + 2 | 0) >> 0] = $16_1 >>> 16 | 0;
HEAP8[($4_1 + 3 | 0) >> 0] = $16_1 >>> 24 | 0;
$29_1 = $4_1 + $23_1 | 0;
$16_1 = $2_1 + $11_1 | 0;
$16_1 = HEAPU8[$16_1 >> 0] | (HEAPU8[($16_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($16_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($16_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$29_1 >> 0] = $16_1;
HEAP8[($29_1 + 1 | 0) >> 0] = $16_1 >>> 8 | 0;
HEAP8[($29_1 + 2 | 0) >> 0] = $16_1 >>> 16 | 0;
HEAP8[($29_1 + 3 | 0) >> 0] = $16_1 >>> 24 | 0;
$29_1 = $4_1 + $30_1 | 0;
$16_1 = $2_1 + $33_1 | 0;
$16_1 = HEAPU8[$16_1 >> 0] | (HEAPU8[($16_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($16_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($16_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$29_1 >> 0] = $16_1;
HEAP8[($29_1 + 1 | 0) >> 0] = $16_1 >>> 8 | 0;
HEAP8[($29_1 + 2 | 0) >> 0] = $16_1 >>> 16 | 0;
HEAP8[($29_1 + 3 | 0) >> 0] = $16_1 >>> 24 | 0;
$29_1 = $4_1 + $41_1 | 0;
$16_1 = $2_1 + $24_1 | 0;
$16_1 = HEAPU8[$16_1 >> 0] | (HEAPU8[($16_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($16_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($16_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$29_1 >> 0] = $16_1;
HEAP8[($29_1 + 1 | 0) >> 0] = $16_1 >>> 8 | 0;
HEAP8[($29_1 + 2 | 0) >> 0] = $16_1 >>> 16 | 0;
HEAP8[($29_1 + 3 | 0) >> 0] = $16_1 >>> 24 | 0;
$2_1 = $2_1 + $26_1 | 0;
$4_1 = $3_1 + $4_1 | 0;
$17_1 = $17_1 + 4 | 0;
if (($17_1 | 0) != ($8_1 | 0)) {
continue label$26
}
break label$26;
};
}
if (!$19_1) {
break label$21
}
$2_1 = (Math_imul($17_1, $28_1) + Math_imul($39_1, $40_1) | 0) + $36_1 | 0;
$4_1 = (Math_imul($17_1, $31_1) + Math_imul($39_1, $35_1) | 0) + $32_1 | 0;
$17_1 = $19_1;
label$27 : while (1) {
$16_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$2_1 >> 0] = $16_1;
HEAP8[($2_1 + 1 | 0) >> 0] = $16_1 >>> 8 | 0;
HEAP8[($2_1 + 2 | 0) >> 0] = $16_1 >>> 16 | 0;
HEAP8[($2_1 + 3 | 0) >> 0] = $16_1 >>> 24 | 0;
$2_1 = $2_1 + $23_1 | 0;
$4_1 = $4_1 + $11_1 | 0;
$17_1 = $17_1 - 1 | 0;
if ($17_1) {
continue label$27
}
break label$27;
};
break label$21;
}
if (($34_1 | 0) <= (0 | 0)) {
break label$21
}
$17_1 = 0;
if (!$15_1) {
$2_1 = Math_imul($39_1, $40_1) + $36_1 | 0;
$4_1 = Math_imul($39_1, $35_1) + $32_1 | 0;
label$29 : while (1) {
HEAP8[$2_1 >> 0] = HEAPU8[$4_1 >> 0];
HEAP8[($2_1 + $23_1 | 0) >> 0] = HEAPU8[($4_1 + $11_1 | 0) >> 0];
HEAP8[($2_1 + $30_1 | 0) >> 0] = HEAPU8[($4_1 + $33_1 | 0) >> 0];
HEAP8[($2_1 + $41_1 | 0) >> 0] = HEAPU8[($4_1 + $24_1 | 0) >> 0];
$2_1 = $2_1 + $3_1 | 0;
$4_1 = $4_1 + $26_1 | 0;
$17_1 = $17_1 + 4 | 0;
if (($17_1 | 0) != ($8_1 | 0)) {
continue label$29
}
break label$29;
};
}
if (!$19_1) {
break label$21
}
$2_1 = (Math_imul($17_1, $31_1) + Math_imul($39_1, $35_1) | 0) + $32_1 | 0;
$4_1 = (Math_imul($17_1, $28_1) + Math_imul($39_1, $40_1) | 0) + $36_1 | 0;
$17_1 = $19_1;
label$30 : while (1) {
HEAP8[$4_1 >> 0] = HEAPU8[$2_1 >> 0];
$2_1 = $2_1 + $11_1 | 0;
$4_1 = $4_1 + $23_1 | 0;
$17_1 = $17_1 - 1 | 0;
if ($17_1) {
continue label$30
}
break label$30;
};
}
$39_1 = $39_1 + $38_1 | 0;
$9_1 = $9_1 + 1 | 0;
if (($9_1 | 0) < (HEAP32[($14_1 + 8 | 0) >> 2] | 0)) {
continue label$20
}
break label$20;
};
break label$15;
default:
break label$16;
};
}
$23_1 = HEAPU8[(Math_imul($4_1, 3) + 68098 | 0) >> 0];
$2_1 = 0;
label$31 : {
if (($9_1 | 0) != (1 | 0)) {
break label$31
}
if (($33_1 | 0) != (1 | 0)) {
break label$31
}
$11_1 = 0;
label$32 : {
if ((16257 >>> $4_1 | 0) & 1 | 0) {
break label$32
}
$11_1 = 0;
if (($30_1 | 0) == (1 | 0)) {
break label$32
}
$11_1 = !((65662 >>> $4_1 | 0) & 1 | 0) | ($30_1 | 0) != (0 | 0) | 0;
}
if (($4_1 - 9 | 0) >>> 0 < 2 >>> 0) {
break label$31
}
if ($11_1) {
break label$31
}
$4_1 = $34_1 - (($34_1 | 0) % (HEAP32[($0_1 + 1164 | 0) >> 2] | 0) | 0) | 0;
HEAP32[($14_1 + 12 | 0) >> 2] = $4_1;
if (!$4_1) {
break label$31
}
FUNCTION_TABLE[HEAP32[($0_1 + 1168 | 0) >> 2] | 0]($14_1 + 4 | 0);
$2_1 = $4_1;
}
if (($2_1 | 0) == ($34_1 | 0)) {
break label$15
}
HEAP32[($14_1 + 12 | 0) >> 2] = $34_1 - $2_1 | 0;
HEAP32[($14_1 + 40 | 0) >> 2] = HEAP32[($14_1 + 40 | 0) >> 2] + Math_imul(HEAP32[($14_1 + 48 | 0) >> 2], Math_imul($2_1, $23_1)) | 0;
$4_1 = Math_imul(HEAP32[($14_1 + 4 | 0) >> 2], 3);
HEAP32[($14_1 + 16 | 0) >> 2] = HEAP32[($14_1 + 16 | 0) >> 2] + Math_imul(HEAPU8[($4_1 + 68096 | 0) >> 0], $2_1) | 0;
HEAP32[($14_1 + 28 | 0) >> 2] = HEAP32[($14_1 + 28 | 0) >> 2] + Math_imul(HEAPU8[($4_1 + 68097 | 0) >> 0], $2_1) | 0;
$45($14_1 + 4 | 0);
}
$44_1 = $44_1 + 68 | 0;
if ($44_1 >>> 0 < HEAP32[($0_1 + 8 | 0) >> 2] >>> 0) {
continue label$11
}
break label$11;
};
}
$13_1 = $13_1 - 1 | 0;
if ($13_1) {
continue label$5
}
break label$5;
};
}
$7_1 = HEAP32[($0_1 + 620 | 0) >> 2];
$5_1 = $7_1 >> 31 | 0;
$8_1 = $7_1 + $48_1 | 0;
$9_1 = $5_1 + $49_1 | 0;
HEAP32[($0_1 + 1544 | 0) >> 2] = $8_1;
HEAP32[($0_1 + 1548 | 0) >> 2] = $8_1 >>> 0 < $7_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
$33_1 = HEAP32[($0_1 + 1532 | 0) >> 2];
if (!$33_1) {
break label$2
}
$41_1 = HEAP32[($0_1 + 28 | 0) >> 2];
$25_1 = $41_1 + $33_1 | 0;
$9_1 = 0;
$17_1 = 0;
$30_1 = HEAP32[($0_1 + 628 | 0) >> 2];
if ($30_1 >>> 0 >= 64 >>> 0) {
$8_1 = $25_1;
$2_1 = 64;
$11_1 = 0;
label$34 : while (1) {
$9_1 = $2_1;
$2_1 = $8_1;
$4_1 = 0;
$23_1 = 0;
label$35 : while (1) {
$23_1 = (((HEAP32[$2_1 >> 2] & 2147483647 | 0) >>> 0 < 2139095040 >>> 0) + $23_1 | 0) + ((HEAP32[(((($4_1 | $11_1 | 0) << 2 | 0) + $25_1 | 0) + 4 | 0) >> 2] & 2147483647 | 0) >>> 0 < 2139095040 >>> 0) | 0;
$2_1 = $2_1 + 8 | 0;
$4_1 = $4_1 + 2 | 0;
if (($4_1 | 0) != (64 | 0)) {
continue label$35
}
break label$35;
};
$8_1 = $8_1 + 256 | 0;
$17_1 = ($17_1 - $23_1 | 0) - -64 | 0;
$11_1 = $9_1;
$2_1 = $9_1 - -64 | 0;
if ($30_1 >>> 0 >= $2_1 >>> 0) {
continue label$34
}
break label$34;
};
}
label$36 : {
if ($9_1 >>> 0 >= $30_1 >>> 0) {
break label$36
}
$23_1 = $30_1 & 3 | 0;
label$37 : {
if (!$23_1) {
$4_1 = $9_1;
break label$37;
}
$2_1 = (($9_1 << 2 | 0) + $41_1 | 0) + $33_1 | 0;
$4_1 = $9_1;
label$39 : while (1) {
$4_1 = $4_1 + 1 | 0;
$17_1 = ((HEAP32[$2_1 >> 2] & 2147483647 | 0) >>> 0 > 2139095039 >>> 0) + $17_1 | 0;
$2_1 = $2_1 + 4 | 0;
$23_1 = $23_1 - 1 | 0;
if ($23_1) {
continue label$39
}
break label$39;
};
}
if (($9_1 - $30_1 | 0) >>> 0 > -4 >>> 0) {
break label$36
}
$23_1 = $30_1 - $4_1 | 0;
$2_1 = (($4_1 << 2 | 0) + $41_1 | 0) + $33_1 | 0;
label$40 : while (1) {
$17_1 = (((((HEAP32[$2_1 >> 2] & 2147483647 | 0) >>> 0 > 2139095039 >>> 0) + $17_1 | 0) + ((HEAP32[($2_1 + 4 | 0) >> 2] & 2147483647 | 0) >>> 0 > 2139095039 >>> 0) | 0) + ((HEAP32[($2_1 + 8 | 0) >> 2] & 2147483647 | 0) >>> 0 > 2139095039 >>> 0) | 0) + ((HEAP32[($2_1 + 12 | 0) >> 2] & 2147483647 | 0) >>> 0 > 2139095039 >>> 0) | 0;
$2_1 = $2_1 + 16 | 0;
$23_1 = $23_1 - 4 | 0;
if ($23_1) {
continue label$40
}
break label$40;
};
}
if (!$17_1) {
break label$2
}
HEAP8[($0_1 + 1596 | 0) >> 0] = 1;
break label$1;
}
$17_1 = $25_1;
$25_1 = 0;
$9_1 = 0;
$13_1 = global$0 - 80 | 0;
global$0 = $13_1;
$3_1 = $0_1;
$10_1 = HEAP32[($3_1 + 1588 | 0) >> 2];
$19_1 = 1;
$22_1 = HEAP32[($3_1 + 1584 | 0) >> 2];
$7_1 = $19_1 + $22_1 | 0;
$8_1 = $10_1;
HEAP32[($3_1 + 1584 | 0) >> 2] = $7_1;
HEAP32[($3_1 + 1588 | 0) >> 2] = $7_1 >>> 0 < $19_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$8_1 = HEAP32[($3_1 + 396 | 0) >> 2];
$5_1 = $8_1 >> 31 | 0;
$28_1 = HEAP32[($3_1 + 1576 | 0) >> 2] + Math_imul(__wasm_i64_srem($22_1, $10_1, $8_1, $5_1), 56) | 0;
$5_1 = $28_1;
$8_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$19_1 = $1_1;
HEAP32[$5_1 >> 2] = HEAP32[$1_1 >> 2];
HEAP32[($5_1 + 4 | 0) >> 2] = $8_1;
$43_1 = 3;
$43_1 = HEAPF64[($1_1 + 8 | 0) >> 3] > HEAPF64[($3_1 + 320 | 0) >> 3] ? $43_1 : HEAPF64[($1_1 + 16 | 0) >> 3] > HEAPF64[($3_1 + 328 | 0) >> 3] ? 2 : 15;
HEAP32[($5_1 + 8 | 0) >> 2] = $43_1;
HEAP8[($5_1 + 12 | 0) >> 0] = ($17_1 | 0) != (0 | 0);
label$42 : {
if (!$17_1) {
break label$42
}
$40_1 = HEAP32[($3_1 + 64 | 0) >> 2];
$27_1 = ($40_1 << 2 | 0) + $17_1 | 0;
$24_1 = HEAP32[($3_1 + 68 | 0) >> 2];
$7_1 = Math_imul($24_1, HEAP32[($3_1 + 616 | 0) >> 2]);
$31_1 = $27_1 + ($7_1 << 2 | 0) | 0;
$32_1 = HEAP32[($3_1 + 608 | 0) >> 2];
$5_1 = $31_1 + ($32_1 << 2 | 0) | 0;
$15_1 = HEAP32[($3_1 + 184 | 0) >> 2];
$11_1 = $5_1 + ($15_1 << 2 | 0) | 0;
$26_1 = $24_1 << 2 | 0;
$36_1 = $11_1 + $26_1 | 0;
if (($24_1 | 0) > (0 | 0)) {
$10_1 = $24_1 << 3 | 0;
$35_1 = HEAP32[($28_1 + 48 | 0) >> 2];
label$44 : while (1) {
$1_1 = $25_1 << 3 | 0;
HEAPF64[($1_1 + $35_1 | 0) >> 3] = +HEAPF32[(($25_1 << 2 | 0) + $11_1 | 0) >> 2];
if (($7_1 | 0) > ($25_1 | 0)) {
$0_1 = $9_1 + HEAP32[($28_1 + 52 | 0) >> 2] | 0;
$21_1 = $1_1 + HEAP32[($3_1 + 244 | 0) >> 2] | 0;
$4_1 = $1_1 + HEAP32[($3_1 + 240 | 0) >> 2] | 0;
$1_1 = $27_1;
$2_1 = $25_1;
label$46 : while (1) {
$6_1 = 1.0 / ($67(-(HEAPF64[$4_1 >> 3] * +HEAPF32[$1_1 >> 2] + HEAPF64[$21_1 >> 3])) + 1.0);
HEAPF64[$0_1 >> 3] = $6_1;
$18_1 = $6_1 < $18_1 ? $18_1 : $6_1;
$1_1 = $1_1 + $26_1 | 0;
$0_1 = $0_1 + $10_1 | 0;
$2_1 = $2_1 + $24_1 | 0;
if (($7_1 | 0) > ($2_1 | 0)) {
continue label$46
}
break label$46;
};
}
$27_1 = $27_1 + 4 | 0;
$9_1 = $9_1 + 8 | 0;
$25_1 = $25_1 + 1 | 0;
if (($24_1 | 0) != ($25_1 | 0)) {
continue label$44
}
break label$44;
};
}
HEAPF64[($28_1 + 16 | 0) >> 3] = +HEAPF32[$36_1 >> 2];
HEAPF64[($28_1 + 24 | 0) >> 3] = +HEAPF32[($36_1 + 4 | 0) >> 2];
$26_1 = $15_1 << 3 | 0;
$9_1 = HEAP32[($3_1 + 1552 | 0) >> 2];
label$47 : {
if (($15_1 | 0) <= (0 | 0)) {
break label$47
}
$10_1 = $15_1 & 1 | 0;
$25_1 = HEAP32[($3_1 + 192 | 0) >> 2];
$0_1 = 0;
if (($15_1 | 0) != (1 | 0)) {
$21_1 = 0;
$4_1 = 0 - ($15_1 & 2147483646 | 0) | 0;
$0_1 = $5_1;
$1_1 = $9_1;
$2_1 = $25_1;
label$49 : while (1) {
HEAPF64[$1_1 >> 3] = +HEAPF32[$0_1 >> 2] / HEAPF64[$2_1 >> 3];
HEAPF64[($1_1 + 8 | 0) >> 3] = +HEAPF32[($0_1 + 4 | 0) >> 2] / HEAPF64[($2_1 + 8 | 0) >> 3];
$0_1 = $0_1 + 8 | 0;
$1_1 = $1_1 + 16 | 0;
$2_1 = $2_1 + 16 | 0;
$21_1 = $21_1 - 2 | 0;
if (($21_1 | 0) != ($4_1 | 0)) {
continue label$49
}
break label$49;
};
$0_1 = 0 - $21_1 | 0;
}
if (!$10_1) {
break label$47
}
$1_1 = $0_1 << 3 | 0;
HEAPF64[($1_1 + $9_1 | 0) >> 3] = +HEAPF32[(($0_1 << 2 | 0) + $5_1 | 0) >> 2] / HEAPF64[($1_1 + $25_1 | 0) >> 3];
}
$11_1 = $9_1 + $26_1 | 0;
$10_1 = HEAP32[($3_1 + 188 | 0) >> 2];
if (($10_1 | 0) > (0 | 0)) {
$26_1 = $15_1 << 3 | 0;
$27_1 = $15_1 & 2147483646 | 0;
$21_1 = 0;
$25_1 = ($15_1 | 0) < (2 | 0);
$35_1 = HEAP32[($3_1 + 200 | 0) >> 2];
$4_1 = $35_1;
label$51 : while (1) {
$12_1 = 0.0;
$6_1 = 0.0;
$20_1 = 0.0;
$0_1 = 0;
if (!$25_1) {
$2_1 = 1;
$0_1 = $9_1;
$1_1 = $4_1;
label$53 : while (1) {
$20_1 = $20_1 + HEAPF64[($0_1 + 8 | 0) >> 3] * HEAPF64[($1_1 + 8 | 0) >> 3];
$6_1 = $6_1 + HEAPF64[$0_1 >> 3] * HEAPF64[$1_1 >> 3];
$0_1 = $0_1 + 16 | 0;
$1_1 = $1_1 + 16 | 0;
$2_1 = $2_1 + 2 | 0;
if (($15_1 | 0) > ($2_1 | 0)) {
continue label$53
}
break label$53;
};
$0_1 = $27_1;
}
if (($0_1 | 0) < ($15_1 | 0)) {
$0_1 = $0_1 << 3 | 0;
$12_1 = HEAPF64[($0_1 + $9_1 | 0) >> 3] * HEAPF64[($0_1 + ((Math_imul($15_1, $21_1) << 3 | 0) + $35_1 | 0) | 0) >> 3];
}
HEAPF64[(($21_1 << 3 | 0) + $11_1 | 0) >> 3] = $6_1 + $20_1 + $12_1;
$4_1 = $4_1 + $26_1 | 0;
$21_1 = $21_1 + 1 | 0;
if (($10_1 | 0) != ($21_1 | 0)) {
continue label$51
}
break label$51;
};
}
if (($40_1 | 0) <= (0 | 0)) {
$6_1 = infinity
} else {
$35_1 = $15_1 << 3 | 0;
$4_1 = $15_1 & 2147483646 | 0;
$44_1 = $15_1 & 1 | 0;
$8_1 = HEAP32[($3_1 + 208 | 0) >> 2];
$36_1 = $10_1 << 3 | 0;
$47_1 = HEAPF64[($8_1 + $36_1 | 0) >> 3];
$5_1 = HEAP32[($3_1 + 212 | 0) >> 2];
$22_1 = HEAP32[($3_1 + 216 | 0) >> 2];
$37_1 = -infinity;
$42_1 = infinity;
$25_1 = 0;
$46_1 = HEAP32[($3_1 + 196 | 0) >> 2];
$27_1 = $46_1;
$26_1 = 0;
label$57 : while (1) {
$20_1 = 0.0;
$6_1 = 0.0;
label$58 : {
if (($15_1 | 0) <= (0 | 0)) {
break label$58
}
$2_1 = 0;
if (($15_1 | 0) != (1 | 0)) {
$0_1 = $27_1;
$1_1 = $9_1;
label$60 : while (1) {
$12_1 = HEAPF64[$1_1 >> 3] - HEAPF64[$0_1 >> 3];
$12_1 = $6_1 + $12_1 * $12_1;
$6_1 = HEAPF64[($1_1 + 8 | 0) >> 3] - HEAPF64[($0_1 + 8 | 0) >> 3];
$6_1 = $12_1 + $6_1 * $6_1;
$0_1 = $0_1 + 16 | 0;
$1_1 = $1_1 + 16 | 0;
$2_1 = $2_1 + 2 | 0;
if (($2_1 | 0) != ($4_1 | 0)) {
continue label$60
}
break label$60;
};
}
if (!$44_1) {
break label$58
}
$0_1 = $2_1 << 3 | 0;
$12_1 = HEAPF64[($0_1 + $9_1 | 0) >> 3] - HEAPF64[($0_1 + ((Math_imul($15_1, $26_1) << 3 | 0) + $46_1 | 0) | 0) >> 3];
$6_1 = $6_1 + $12_1 * $12_1;
}
if (($10_1 | 0) > (0 | 0)) {
$0_1 = $25_1 + HEAP32[($3_1 + 204 | 0) >> 2] | 0;
$1_1 = $11_1;
$2_1 = $8_1;
$21_1 = $10_1;
label$62 : while (1) {
$12_1 = HEAPF64[$1_1 >> 3] - HEAPF64[$0_1 >> 3];
$12_1 = $12_1 * $12_1;
$6_1 = $6_1 - $12_1;
$20_1 = $20_1 + $12_1 / HEAPF64[$2_1 >> 3];
$1_1 = $1_1 + 8 | 0;
$0_1 = $0_1 + 8 | 0;
$2_1 = $2_1 + 8 | 0;
$21_1 = $21_1 - 1 | 0;
if ($21_1) {
continue label$62
}
break label$62;
};
}
$0_1 = $26_1 << 3 | 0;
$12_1 = HEAPF64[($0_1 + $22_1 | 0) >> 3] + +HEAPF32[(($26_1 << 2 | 0) + $17_1 | 0) >> 2] / HEAPF64[($0_1 + $5_1 | 0) >> 3] * -.5;
$37_1 = $59($37_1, $12_1) + $69($67(-Math_abs($37_1 - $12_1)));
$25_1 = $25_1 + $36_1 | 0;
$27_1 = $27_1 + $35_1 | 0;
$42_1 = $58($42_1, $20_1 + $6_1 / $47_1);
$26_1 = $26_1 + 1 | 0;
if (($40_1 | 0) != ($26_1 | 0)) {
continue label$57
}
break label$57;
};
$6_1 = $42_1 - ($37_1 + $37_1);
}
$20_1 = HEAPF64[($3_1 + 224 | 0) >> 3];
$42_1 = Math_sqrt($59($6_1, 0.0) / $20_1);
HEAPF64[($28_1 + 32 | 0) >> 3] = $42_1;
$50_1 = 1.0 / ($67(-+HEAPF32[$31_1 >> 2]) + 1.0);
HEAPF64[($28_1 + 40 | 0) >> 3] = 1.0 - $50_1;
$47_1 = HEAPF64[($3_1 + 312 | 0) >> 3];
$0_1 = 0;
$25_1 = 0;
$27_1 = HEAP32[($3_1 + 56 | 0) >> 2];
$25_1 = $27_1 ? $25_1 : ((HEAP32[($3_1 + 60 | 0) >> 2] | 0) != (0 | 0) & $18_1 >= .5 | 0) & $42_1 <= $47_1 | 0;
label$64 : {
if (!HEAP32[($3_1 + 344 | 0) >> 2]) {
break label$64
}
$4_1 = HEAP32[($19_1 + 24 | 0) >> 2];
if (!$4_1) {
break label$64
}
$0_1 = ((HEAP32[($3_1 + 100 | 0) >> 2] | 0) / (2 | 0) | 0 | 0) / (HEAP32[($3_1 + 96 | 0) >> 2] | 0) | 0;
$18_1 = -infinity;
$12_1 = -infinity;
label$65 : {
if (($7_1 | 0) <= (0 | 0)) {
break label$65
}
$2_1 = ($0_1 << 3 | 0) + $4_1 | 0;
$15_1 = HEAP32[($28_1 + 52 | 0) >> 2];
$26_1 = $7_1 & 1 | 0;
$6_1 = HEAPF64[($3_1 + 384 | 0) >> 3];
label$66 : {
if (($7_1 | 0) == (1 | 0)) {
$1_1 = 0;
break label$66;
}
$21_1 = $7_1 & 2147483646 | 0;
$1_1 = 0;
$0_1 = $15_1;
label$68 : while (1) {
if (HEAPF64[$0_1 >> 3] >= $6_1) {
$12_1 = $59($12_1, HEAPF64[(((($1_1 | 0) / ($24_1 | 0) | 0) << 3 | 0) + $2_1 | 0) >> 3])
}
if (HEAPF64[($0_1 + 8 | 0) >> 3] >= $6_1) {
$12_1 = $59($12_1, HEAPF64[(((($1_1 + 1 | 0 | 0) / ($24_1 | 0) | 0) << 3 | 0) + $2_1 | 0) >> 3])
}
$0_1 = $0_1 + 16 | 0;
$1_1 = $1_1 + 2 | 0;
if (($1_1 | 0) != ($21_1 | 0)) {
continue label$68
}
break label$68;
};
}
if (!$26_1) {
break label$65
}
if (!($6_1 <= HEAPF64[(($1_1 << 3 | 0) + $15_1 | 0) >> 3])) {
break label$65
}
$12_1 = $59($12_1, HEAPF64[(((($1_1 | 0) / ($24_1 | 0) | 0) << 3 | 0) + $2_1 | 0) >> 3]);
}
$24_1 = HEAP32[($3_1 + 612 | 0) >> 2];
if (($24_1 | 0) > (0 | 0)) {
$21_1 = $24_1 & 2147483644 | 0;
$7_1 = $24_1 & 3 | 0;
$26_1 = $24_1 >>> 1 | 0;
$20_1 = infinity;
$15_1 = 0;
$10_1 = $24_1 >>> 0 < 4 >>> 0;
label$72 : while (1) {
$6_1 = HEAPF64[(($15_1 << 3 | 0) + $4_1 | 0) >> 3];
label$73 : {
if (!($18_1 < $6_1)) {
break label$73
}
if (!($6_1 < $20_1)) {
break label$73
}
$2_1 = 0;
$1_1 = 0;
if (!$10_1) {
$0_1 = $4_1;
label$75 : while (1) {
$1_1 = (((($6_1 > HEAPF64[$0_1 >> 3]) + $1_1 | 0) + ($6_1 > HEAPF64[($0_1 + 8 | 0) >> 3]) | 0) + ($6_1 > HEAPF64[($0_1 + 16 | 0) >> 3]) | 0) + ($6_1 > HEAPF64[($0_1 + 24 | 0) >> 3]) | 0;
$0_1 = $0_1 + 32 | 0;
$2_1 = $2_1 + 4 | 0;
if (($2_1 | 0) != ($21_1 | 0)) {
continue label$75
}
break label$75;
};
}
if ($7_1) {
$0_1 = ($2_1 << 3 | 0) + $4_1 | 0;
$2_1 = $7_1;
label$77 : while (1) {
$1_1 = ($6_1 > HEAPF64[$0_1 >> 3]) + $1_1 | 0;
$0_1 = $0_1 + 8 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue label$77
}
break label$77;
};
}
$0_1 = $1_1 >>> 0 > $26_1 >>> 0;
$20_1 = $0_1 ? $6_1 : $20_1;
$18_1 = $0_1 ? $18_1 : $6_1;
}
$15_1 = $15_1 + 1 | 0;
if (($24_1 | 0) != ($15_1 | 0)) {
continue label$72
}
break label$72;
};
}
wasm2js_scratch_store_f64(+$12_1);
$8_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$0_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$5_1 = $8_1 & 2147483647 | 0;
$10_1 = 2146435072;
label$78 : {
if (($10_1 | 0) == ($5_1 | 0) | $5_1 >>> 0 > $10_1 >>> 0 | 0) {
$8_1 = HEAP32[($3_1 + 352 | 0) >> 2];
$5_1 = $8_1 >> 31 | 0;
$22_1 = $8_1;
$11_1 = $5_1;
$4_1 = HEAP32[($3_1 + 1560 | 0) >> 2];
$2_1 = HEAP32[($3_1 + 1564 | 0) >> 2];
break label$78;
}
$5_1 = HEAP32[($3_1 + 352 | 0) >> 2];
$8_1 = $5_1 >> 31 | 0;
$4_1 = HEAP32[($3_1 + 1560 | 0) >> 2];
$2_1 = HEAP32[($3_1 + 1564 | 0) >> 2];
$22_1 = $5_1;
$11_1 = $8_1;
(wasm2js_i32$0 = HEAP32[($3_1 + 1556 | 0) >> 2] + (__wasm_i64_srem($4_1, $2_1, $5_1, $8_1) << 3 | 0) | 0, wasm2js_f64$0 = $12_1), HEAPF64[wasm2js_i32$0 >> 3] = wasm2js_f64$0;
$10_1 = 1;
$9_1 = $4_1 + $10_1 | 0;
$4_1 = $9_1;
HEAP32[($3_1 + 1560 | 0) >> 2] = $4_1;
$2_1 = $4_1 >>> 0 < $10_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
HEAP32[($3_1 + 1564 | 0) >> 2] = $2_1;
$18_1 = $58($18_1, HEAPF64[($3_1 + 1568 | 0) >> 3]);
}
HEAPF64[($3_1 + 1568 | 0) >> 3] = $18_1;
$7_1 = $11_1;
$5_1 = $4_1 >>> 0 < $22_1 >>> 0 & ($7_1 | 0) >= ($2_1 | 0) | 0 | ($2_1 | 0) < ($7_1 | 0) | 0;
$4_1 = $5_1 ? $4_1 : $22_1;
$0_1 = $4_1;
$10_1 = $5_1 ? $2_1 : $7_1;
$2_1 = $10_1;
$19_1 = 0;
label$80 : {
if (!$0_1 & ($19_1 | 0) >= ($2_1 | 0) | 0 | ($2_1 | 0) < ($19_1 | 0) | 0) {
$6_1 = -infinity;
break label$80;
}
$22_1 = $4_1 & 3 | 0;
$11_1 = 0;
$1_1 = HEAP32[($3_1 + 1556 | 0) >> 2];
$7_1 = 0;
label$82 : {
if (($7_1 | 0) == ($2_1 | 0) & $4_1 >>> 0 < 4 >>> 0 | 0 | $2_1 >>> 0 < $7_1 >>> 0 | 0) {
$6_1 = -infinity;
$4_1 = 0;
break label$82;
}
$48_1 = $4_1 & -4 | 0;
$49_1 = $2_1 & 2147483647 | 0;
$6_1 = -infinity;
$4_1 = 0;
$2_1 = 0;
$0_1 = $1_1;
label$84 : while (1) {
$20_1 = HEAPF64[($0_1 + 24 | 0) >> 3];
$12_1 = HEAPF64[($0_1 + 16 | 0) >> 3];
$37_1 = HEAPF64[($0_1 + 8 | 0) >> 3];
$6_1 = $59($59($59($59($6_1, HEAPF64[$0_1 >> 3]), $37_1), $12_1), $20_1);
$0_1 = $0_1 + 32 | 0;
$5_1 = $49_1;
$7_1 = 4;
$8_1 = $4_1 + $7_1 | 0;
$9_1 = $8_1 >>> 0 < $7_1 >>> 0 ? $2_1 + 1 | 0 : $2_1;
$4_1 = $8_1;
$2_1 = $9_1;
if (($4_1 | 0) != ($48_1 | 0) | ($2_1 | 0) != ($5_1 | 0) | 0) {
continue label$84
}
break label$84;
};
}
if (!($11_1 | $22_1 | 0)) {
break label$80
}
$0_1 = ($4_1 << 3 | 0) + $1_1 | 0;
label$85 : while (1) {
$6_1 = $59($6_1, HEAPF64[$0_1 >> 3]);
$0_1 = $0_1 + 8 | 0;
$7_1 = $22_1;
$5_1 = 1;
$22_1 = $7_1 - $5_1 | 0;
$1_1 = $22_1;
$8_1 = $11_1 - ($5_1 >>> 0 > $7_1 >>> 0) | 0;
$11_1 = $8_1;
if ($1_1 | $8_1 | 0) {
continue label$85
}
break label$85;
};
}
$0_1 = $6_1 - HEAPF64[($3_1 + 368 | 0) >> 3] < $18_1;
}
label$86 : {
label$87 : {
switch ($43_1 - 2 | 0 | 0) {
case 13:
if ($0_1) {
$0_1 = 10;
break label$86;
}
if (!$27_1) {
$0_1 = $42_1 <= $47_1 ? 15 : 4;
break label$86;
}
label$91 : {
label$92 : {
label$93 : {
label$94 : {
label$95 : {
label$96 : {
label$97 : {
label$98 : {
label$99 : {
if (($32_1 | 0) <= (0 | 0)) {
HEAP32[$13_1 >> 2] = 0;
HEAP32[($13_1 + 4 | 0) >> 2] = 0;
$50_1 = 0.0;
break label$99;
}
HEAPF64[$13_1 >> 3] = $50_1;
if (($32_1 | 0) != (1 | 0)) {
break label$98
}
}
HEAP32[($13_1 + 8 | 0) >> 2] = 0;
HEAP32[($13_1 + 12 | 0) >> 2] = 0;
$18_1 = 0.0;
break label$97;
}
$18_1 = 1.0 / ($67(-+HEAPF32[($31_1 + 4 | 0) >> 2]) + 1.0);
HEAPF64[($13_1 + 8 | 0) >> 3] = $18_1;
if ($32_1 >>> 0 > 2 >>> 0) {
break label$96
}
}
HEAP32[($13_1 + 16 | 0) >> 2] = 0;
HEAP32[($13_1 + 20 | 0) >> 2] = 0;
$20_1 = 0.0;
break label$95;
}
$20_1 = 1.0 / ($67(-+HEAPF32[($31_1 + 8 | 0) >> 2]) + 1.0);
HEAPF64[($13_1 + 16 | 0) >> 3] = $20_1;
if (($32_1 | 0) != (3 | 0)) {
break label$94
}
}
HEAP32[($13_1 + 24 | 0) >> 2] = 0;
HEAP32[($13_1 + 28 | 0) >> 2] = 0;
$12_1 = 0.0;
break label$93;
}
$12_1 = 1.0 / ($67(-+HEAPF32[($31_1 + 12 | 0) >> 2]) + 1.0);
HEAPF64[($13_1 + 24 | 0) >> 3] = $12_1;
if ($32_1 >>> 0 > 4 >>> 0) {
break label$92
}
}
HEAP32[($13_1 + 32 | 0) >> 2] = 0;
HEAP32[($13_1 + 36 | 0) >> 2] = 0;
$37_1 = 0.0;
$6_1 = 0.0;
break label$91;
}
$37_1 = 1.0 / ($67(-+HEAPF32[($31_1 + 16 | 0) >> 2]) + 1.0);
HEAPF64[($13_1 + 32 | 0) >> 3] = $37_1;
$6_1 = 0.0;
if (($32_1 | 0) == (5 | 0)) {
break label$91
}
$6_1 = 1.0 / ($67(-+HEAPF32[($31_1 + 20 | 0) >> 2]) + 1.0);
}
HEAPF64[($13_1 + 40 | 0) >> 3] = $6_1;
$0_1 = 4;
label$101 : {
$1_1 = $12_1 > $20_1;
$1_1 = HEAPF64[($1_1 ? $13_1 + 24 | 0 : $13_1 + 16 | 0) >> 3] < $37_1 ? 4 : $1_1 ? 3 : 2;
$1_1 = HEAPF64[(($1_1 << 3 | 0) + $13_1 | 0) >> 3] < $6_1 ? 5 : $1_1;
$6_1 = HEAPF64[(($1_1 << 3 | 0) + $13_1 | 0) >> 3];
if (!($6_1 >= .5)) {
break label$101
}
if (!($58($6_1, HEAPF64[($3_1 + 336 | 0) >> 3]) > $18_1)) {
break label$101
}
$0_1 = $1_1 + 4 | 0;
break label$86;
}
if (!($42_1 <= $47_1)) {
break label$86
}
if (HEAPF64[($3_1 + 304 | 0) >> 3] < $18_1) {
break label$86
}
$0_1 = HEAPF64[($3_1 + 296 | 0) >> 3] < $50_1 ? 5 : 15;
break label$86;
case 0:
break label$87;
default:
break label$42;
};
}
if (!$25_1) {
break label$42
}
$0_1 = 15;
}
HEAP32[($28_1 + 8 | 0) >> 2] = $0_1;
}
label$102 : {
if ((HEAP32[($3_1 + 1592 | 0) >> 2] | 0) != (1 | 0)) {
break label$102
}
$0_1 = $3_1 + 2096 | 0;
$2($3_1, $0_1, HEAP32[($3_1 + 1240 | 0) >> 2], 0);
$8_1 = HEAP32[($3_1 + 396 | 0) >> 2];
$10_1 = $8_1 >> 31 | 0;
$4_1 = HEAP32[($3_1 + 1584 | 0) >> 2];
$7_1 = $8_1;
$22_1 = $4_1 - $7_1 | 0;
$19_1 = $22_1;
$2_1 = HEAP32[($3_1 + 1588 | 0) >> 2];
$11_1 = $2_1 - (($4_1 >>> 0 < $7_1 >>> 0) + $10_1 | 0) | 0;
$10_1 = $11_1;
$5_1 = 0;
$8_1 = ($19_1 | 0) != (0 | 0) & ($5_1 | 0) <= ($10_1 | 0) | 0 | ($5_1 | 0) < ($10_1 | 0) | 0;
$22_1 = $8_1 ? $19_1 : 0;
$1_1 = $22_1;
$7_1 = $8_1 ? $10_1 : 0;
$11_1 = $7_1;
if ($1_1 >>> 0 < $4_1 >>> 0 & ($2_1 | 0) >= ($7_1 | 0) | 0 | ($2_1 | 0) > ($7_1 | 0) | 0) {
label$104 : while (1) {
$5_1 = HEAP32[($3_1 + 1576 | 0) >> 2];
$8_1 = HEAP32[($3_1 + 396 | 0) >> 2];
$7_1 = $8_1 >> 31 | 0;
$1_1 = __wasm_i64_srem($22_1, $11_1, $8_1, $7_1);
$3($3_1, $0_1, Math_imul($1_1, 56) + $5_1 | 0);
$9_1 = $11_1;
$5_1 = 1;
$10_1 = $5_1 + $22_1 | 0;
$9_1 = $10_1 >>> 0 < $5_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
$22_1 = $10_1;
$11_1 = $9_1;
$9_1 = HEAP32[($3_1 + 1588 | 0) >> 2];
if ($10_1 >>> 0 < HEAP32[($3_1 + 1584 | 0) >> 2] >>> 0 & ($11_1 | 0) <= ($9_1 | 0) | 0 | ($9_1 | 0) > ($11_1 | 0) | 0) {
continue label$104
}
break label$104;
}
}
$5_1 = $28_1;
$6_1 = HEAPF64[($3_1 + 632 | 0) >> 3] * (+(HEAP32[$5_1 >> 2] >>> 0) + +(HEAP32[($5_1 + 4 | 0) >> 2] | 0) * 4294967296.0);
HEAPF64[($3_1 + 2512 | 0) >> 3] = $6_1;
$18_1 = $6_1 + +(HEAP32[($3_1 + 88 | 0) >> 2] | 0) / +(HEAP32[($3_1 + 84 | 0) >> 2] | 0);
HEAPF64[($3_1 + 2520 | 0) >> 3] = $18_1;
label$105 : {
if (!HEAP32[($3_1 + 104 | 0) >> 2]) {
break label$105
}
$20_1 = HEAPF64[($3_1 + 1488 | 0) >> 3];
(wasm2js_i32$0 = $3_1, wasm2js_f64$0 = $59($6_1, $20_1)), HEAPF64[(wasm2js_i32$0 + 2512 | 0) >> 3] = wasm2js_f64$0;
if ((HEAPU8[($3_1 + 1598 | 0) >> 0] | 0) != (1 | 0)) {
break label$105
}
$1_1 = (Math_imul(HEAP32[($3_1 + 3088 | 0) >> 2], 496) + $3_1 | 0) + 2024 | 0;
$6_1 = $59(HEAPF64[$1_1 >> 3], $20_1 + (+(HEAP32[($3_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($3_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($3_1 + 1388 | 0) >> 2] | 0));
HEAPF64[$1_1 >> 3] = $6_1;
(wasm2js_i32$0 = $3_1, wasm2js_f64$0 = $58($18_1, $6_1)), HEAPF64[(wasm2js_i32$0 + 2520 | 0) >> 3] = wasm2js_f64$0;
}
$4($3_1, $0_1, HEAP32[($28_1 + 8 | 0) >> 2]);
$5($3_1, $0_1, 1, $3_1 + 4872 | 0);
$10_1 = HEAP32[($3_1 + 4764 | 0) >> 2];
$9_1 = 1;
$8_1 = $9_1 + HEAP32[($3_1 + 4760 | 0) >> 2] | 0;
$10_1 = $8_1 >>> 0 < $9_1 >>> 0 ? $10_1 + 1 | 0 : $10_1;
HEAP32[($3_1 + 4760 | 0) >> 2] = $8_1;
HEAP32[($3_1 + 4764 | 0) >> 2] = $10_1;
$8_1 = HEAP32[($3_1 + 4772 | 0) >> 2];
$9_1 = !HEAP32[($3_1 + 4872 | 0) >> 2];
$7_1 = $9_1 + HEAP32[($3_1 + 4768 | 0) >> 2] | 0;
$8_1 = $7_1 >>> 0 < $9_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
HEAP32[($3_1 + 4768 | 0) >> 2] = $7_1;
HEAP32[($3_1 + 4772 | 0) >> 2] = $8_1;
$1_1 = HEAP32[($3_1 + 4876 | 0) >> 2];
label$106 : {
if (($1_1 | 0) == (1 | 0)) {
break label$106
}
$0_1 = ($1_1 | 0) == (2 | 0) ? 2 : 1;
$2_1 = ($1_1 | 0) == (15 | 0);
$15_1 = 0;
$15_1 = ($1_1 | 0) == (10 | 0) ? !HEAP32[($3_1 + 56 | 0) >> 2] : $15_1;
$2_1 = $2_1 ? 0 : $0_1;
$18_1 = 0.0;
$20_1 = HEAPF64[($3_1 + 4928 | 0) >> 3];
$6_1 = HEAPF64[($3_1 + 4832 | 0) >> 3];
$12_1 = $20_1 - $6_1;
if (!($12_1 <= .0001)) {
HEAPF64[($3_1 + 4832 | 0) >> 3] = $20_1;
$0_1 = (($2_1 << 3 | 0) + $3_1 | 0) + 4792 | 0;
HEAPF64[$0_1 >> 3] = $12_1 + HEAPF64[$0_1 >> 3];
$18_1 = $12_1;
$6_1 = $20_1;
}
if ($15_1) {
HEAPF64[($3_1 + 4816 | 0) >> 3] = $18_1 + HEAPF64[($3_1 + 4816 | 0) >> 3]
}
$0_1 = 0;
$21_1 = 0;
$24_1 = (HEAP32[($3_1 + 4840 | 0) >> 2] | 0) == ($2_1 | 0);
$21_1 = $24_1 ? $21_1 : HEAP32[($3_1 + 4844 | 0) >> 2] + 1 | 0;
HEAP32[($3_1 + 4844 | 0) >> 2] = $21_1;
label$111 : {
if (($1_1 | 0) == (15 | 0)) {
break label$111
}
$0_1 = HEAP32[($3_1 + 516 | 0) >> 2];
if (!$1_1) {
break label$111
}
label$112 : while (1) {
$0_1 = ($65($0_1) + $0_1 | 0) + 1 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue label$112
}
break label$112;
};
}
if ((HEAP32[($3_1 + 408 | 0) >> 2] | 0) != ($21_1 | 0)) {
break label$106
}
$1_1 = $15_1 ? HEAP32[($3_1 + 600 | 0) >> 2] : $0_1;
$19_1 = $13_1 + 16 | 0;
HEAP32[$19_1 >> 2] = 0;
HEAP32[($19_1 + 4 | 0) >> 2] = 0;
$19_1 = $13_1 + 24 | 0;
HEAP32[$19_1 >> 2] = 0;
HEAP32[($19_1 + 4 | 0) >> 2] = 0;
$19_1 = $13_1 + 32 | 0;
HEAP32[$19_1 >> 2] = 0;
HEAP32[($19_1 + 4 | 0) >> 2] = 0;
$19_1 = $13_1 + 40 | 0;
HEAP32[$19_1 >> 2] = 0;
HEAP32[($19_1 + 4 | 0) >> 2] = 0;
HEAP32[($13_1 + 48 | 0) >> 2] = 0;
HEAP32[($13_1 + 8 | 0) >> 2] = 0;
HEAP32[($13_1 + 12 | 0) >> 2] = 0;
HEAP32[$13_1 >> 2] = 1;
HEAP32[($13_1 + 60 | 0) >> 2] = 0;
HEAP32[($13_1 + 56 | 0) >> 2] = $0_1;
HEAP32[($13_1 + 52 | 0) >> 2] = $2_1;
HEAP32[($3_1 + 4844 | 0) >> 2] = 0;
HEAP32[($3_1 + 4840 | 0) >> 2] = $2_1;
$18_1 = $6_1 * 1.0e3;
$20_1 = Math_floor($18_1);
label$114 : {
if ($18_1 - $20_1 != .5) {
$6_1 = __wasm_nearest_f64($18_1);
break label$114;
}
$12_1 = $6_1 * 134217729.0;
$12_1 = $12_1 - ($12_1 - $6_1);
$6_1 = ($6_1 - $12_1) * 1.0e3 + ($12_1 * 1.0e3 - $18_1);
$6_1 = (wasm2js_f64$0 = Math_ceil($18_1), wasm2js_f64$1 = (wasm2js_f64$2 = $20_1, wasm2js_f64$3 = __wasm_nearest_f64($18_1), wasm2js_i32$1 = $6_1 < 0.0, wasm2js_i32$1 ? wasm2js_f64$2 : wasm2js_f64$3), wasm2js_i32$0 = $6_1 > 0.0, wasm2js_i32$0 ? wasm2js_f64$0 : wasm2js_f64$1);
}
HEAPF64[($13_1 + 64 | 0) >> 3] = $6_1 / 1.0e3;
if ($24_1) {
break label$106
}
FUNCTION_TABLE[HEAP32[($3_1 + 4736 | 0) >> 2] | 0](HEAP32[($3_1 + 4740 | 0) >> 2], $13_1, $1_1);
}
if (HEAP32[($3_1 + 60 | 0) >> 2]) {
break label$102
}
$4_1 = $3_1 + 4736 | 0;
label$116 : {
if ((HEAPU8[($3_1 + 4912 | 0) >> 0] | 0) != (1 | 0)) {
break label$116
}
$0_1 = HEAP32[($3_1 + 68 | 0) >> 2];
if (($0_1 | 0) <= (0 | 0)) {
break label$116
}
$22_1 = 0;
$11_1 = 0;
label$117 : while (1) {
$15_1 = $22_1;
$1_1 = HEAP32[($3_1 + 4744 | 0) >> 2] + ($15_1 << 6 | 0) | 0;
$19_1 = HEAP32[($3_1 + 4900 | 0) >> 2];
$5_1 = HEAP32[($3_1 + 4896 | 0) >> 2];
$9_1 = $15_1;
$10_1 = $9_1 & 31 | 0;
if (($9_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$2_1 = $19_1 >>> $10_1 | 0
} else {
$2_1 = (((1 << $10_1 | 0) - 1 | 0) & $19_1 | 0) << (32 - $10_1 | 0) | 0 | ($5_1 >>> $10_1 | 0) | 0
}
label$118 : {
if (!($2_1 & 1 | 0)) {
if ((HEAPU8[$1_1 >> 0] | 0) != (1 | 0)) {
break label$118
}
if (!(HEAPF64[(HEAP32[($3_1 + 4984 | 0) >> 2] + ($15_1 << 3 | 0) | 0) >> 3] >= HEAPF64[($3_1 + 496 | 0) >> 3])) {
break label$118
}
}
$2_1 = HEAP32[($3_1 + 4892 | 0) >> 2];
if (($2_1 | 0) <= (0 | 0)) {
break label$118
}
$24_1 = $1_1 + 16 | 0;
$7_1 = $24_1 + 8 | 0;
$21_1 = HEAP32[($3_1 + 5012 | 0) >> 2];
$0_1 = $21_1;
label$120 : while (1) {
label$121 : {
if ((HEAP32[($0_1 + 24 | 0) >> 2] | 0) != ($22_1 | 0) | $11_1 | 0) {
break label$121
}
$6_1 = HEAPF64[($0_1 + 8 | 0) >> 3];
$18_1 = HEAPF64[($1_1 + 56 | 0) >> 3];
if ($6_1 <= $18_1) {
break label$121
}
label$122 : {
if ((HEAPU8[$1_1 >> 0] | 0) == (1 | 0)) {
$20_1 = HEAPF64[($1_1 + 16 | 0) >> 3];
$18_1 = HEAPF64[($1_1 + 24 | 0) >> 3];
break label$122;
}
$6_1 = HEAPF64[$0_1 >> 3];
$5_1 = $24_1;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $7_1;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
HEAP32[($1_1 + 32 | 0) >> 2] = $15_1;
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $59($6_1, $18_1)), HEAPF64[(wasm2js_i32$0 + 8 | 0) >> 3] = wasm2js_f64$0;
$5_1 = HEAP32[($3_1 + 4764 | 0) >> 2];
HEAP32[($1_1 + 40 | 0) >> 2] = HEAP32[($3_1 + 4760 | 0) >> 2];
HEAP32[($1_1 + 44 | 0) >> 2] = $5_1;
$2_1 = HEAP32[($3_1 + 4892 | 0) >> 2];
$6_1 = HEAPF64[($0_1 + 8 | 0) >> 3];
$20_1 = 0.0;
$18_1 = 0.0;
}
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $59($20_1, $6_1)), HEAPF64[(wasm2js_i32$0 + 16 | 0) >> 3] = wasm2js_f64$0;
HEAP8[$1_1 >> 0] = 1;
$6_1 = HEAPF64[(HEAP32[($3_1 + 4984 | 0) >> 2] + ($15_1 << 3 | 0) | 0) >> 3];
HEAPF64[($1_1 + 48 | 0) >> 3] = HEAPF64[($3_1 + 4928 | 0) >> 3];
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $59($18_1, $6_1)), HEAPF64[(wasm2js_i32$0 + 24 | 0) >> 3] = wasm2js_f64$0;
}
$0_1 = $0_1 + 32 | 0;
if ($0_1 >>> 0 < (($2_1 << 5 | 0) + $21_1 | 0) >>> 0) {
continue label$120
}
break label$120;
};
if (!(HEAPU8[($3_1 + 4912 | 0) >> 0] & 1 | 0)) {
break label$116
}
$0_1 = HEAP32[($3_1 + 68 | 0) >> 2];
}
$7_1 = $11_1;
$8_1 = 1;
$10_1 = $22_1 + $8_1 | 0;
$7_1 = $10_1 >>> 0 < $8_1 >>> 0 ? $7_1 + 1 | 0 : $7_1;
$22_1 = $10_1;
$5_1 = $10_1;
$11_1 = $7_1;
$9_1 = $0_1 >> 31 | 0;
if (($7_1 | 0) <= ($9_1 | 0) & $0_1 >>> 0 > $5_1 >>> 0 | 0 | ($9_1 | 0) > ($7_1 | 0) | 0) {
continue label$117
}
break label$117;
};
}
$6($3_1, $4_1, HEAPF64[($3_1 + 4928 | 0) >> 3] - HEAPF64[($3_1 + 472 | 0) >> 3]);
}
$1_1 = Math_imul(HEAP32[($3_1 + 3088 | 0) >> 2], 496) + $3_1 | 0;
$0_1 = $1_1 + 2024 | 0;
(wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $59(HEAPF64[$0_1 >> 3], HEAPF64[($3_1 + 1488 | 0) >> 3] + (+(HEAP32[($3_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($3_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($3_1 + 1388 | 0) >> 2] | 0))), HEAPF64[wasm2js_i32$0 >> 3] = wasm2js_f64$0;
$3($3_1, $1_1 + 1600 | 0, $28_1);
global$0 = $13_1 + 80 | 0;
}
global$0 = $14_1 + 96 | 0;
}

function $47($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = Math_fround(0), $5_1 = 0, $6_1 = 0.0, $7_1 = 0.0, $8_1 = Math_fround(0), $9_1 = Math_fround(0), $10_1 = Math_fround(0), $11_1 = Math_fround(0), $12_1 = Math_fround(0), $13_1 = Math_fround(0), $14_1 = Math_fround(0), $15_1 = Math_fround(0), $16_1 = 0.0, $17_1 = 0.0, $18_1 = Math_fround(0), $19_1 = Math_fround(0), $20_1 = Math_fround(0), $21_1 = Math_fround(0), $22_1 = Math_fround(0), $23_1 = Math_fround(0), $24_1 = Math_fround(0), $25_1 = Math_fround(0), $26_1 = Math_fround(0), $27_1 = Math_fround(0), $28_1 = Math_fround(0), $29_1 = Math_fround(0), $30_1 = Math_fround(0), $31_1 = Math_fround(0), $32_1 = Math_fround(0), $33_1 = Math_fround(0), $34_1 = 0, $35_1 = 0.0, $36_1 = 0.0, $37_1 = 0.0, $38_1 = 0.0, $39_1 = 0.0, $40_1 = 0.0, $41_1 = 0.0, $42_1 = 0.0, $43_1 = 0.0, $44_1 = 0.0, $45_1 = 0.0, $46_1 = 0.0, $47_1 = 0.0, $48_1 = 0.0, $49_1 = 0.0, $50_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
$4_1 = HEAPF32[$1_1 >> 2];
if (($2_1 | 0) >= (8 | 0)) {
$3_1 = $1_1;
label$2 : while (1) {
$8_1 = Math_fround(HEAPF32[$3_1 >> 2] - $4_1);
$18_1 = Math_fround($18_1 + $8_1);
$9_1 = Math_fround(HEAPF32[($3_1 + 28 | 0) >> 2] - $4_1);
$19_1 = Math_fround($19_1 + $9_1);
$10_1 = Math_fround(HEAPF32[($3_1 + 24 | 0) >> 2] - $4_1);
$20_1 = Math_fround($20_1 + $10_1);
$11_1 = Math_fround(HEAPF32[($3_1 + 20 | 0) >> 2] - $4_1);
$21_1 = Math_fround($21_1 + $11_1);
$12_1 = Math_fround(HEAPF32[($3_1 + 16 | 0) >> 2] - $4_1);
$22_1 = Math_fround($22_1 + $12_1);
$13_1 = Math_fround(HEAPF32[($3_1 + 12 | 0) >> 2] - $4_1);
$23_1 = Math_fround($23_1 + $13_1);
$14_1 = Math_fround(HEAPF32[($3_1 + 8 | 0) >> 2] - $4_1);
$24_1 = Math_fround($24_1 + $14_1);
$15_1 = Math_fround(HEAPF32[($3_1 + 4 | 0) >> 2] - $4_1);
$25_1 = Math_fround($25_1 + $15_1);
$26_1 = Math_fround(Math_fround($8_1 * $8_1) + $26_1);
$27_1 = Math_fround(Math_fround($9_1 * $9_1) + $27_1);
$28_1 = Math_fround(Math_fround($10_1 * $10_1) + $28_1);
$29_1 = Math_fround(Math_fround($11_1 * $11_1) + $29_1);
$30_1 = Math_fround(Math_fround($12_1 * $12_1) + $30_1);
$31_1 = Math_fround(Math_fround($13_1 * $13_1) + $31_1);
$32_1 = Math_fround(Math_fround($14_1 * $14_1) + $32_1);
$33_1 = Math_fround(Math_fround($15_1 * $15_1) + $33_1);
$34_1 = $5_1 + 16 | 0;
$3_1 = $3_1 + 32 | 0;
$5_1 = $5_1 + 8 | 0;
if (($2_1 | 0) >= ($34_1 | 0)) {
continue label$2
}
break label$2;
};
$35_1 = +$27_1;
$36_1 = +$19_1;
$37_1 = +$28_1;
$38_1 = +$20_1;
$39_1 = +$29_1;
$40_1 = +$21_1;
$41_1 = +$30_1;
$42_1 = +$22_1;
$43_1 = +$31_1;
$44_1 = +$23_1;
$45_1 = +$32_1;
$46_1 = +$24_1;
$47_1 = +$33_1;
$48_1 = +$25_1;
$49_1 = +$26_1;
$50_1 = +$18_1;
}
label$3 : {
if (($2_1 | 0) <= ($5_1 | 0)) {
break label$3
}
if ($2_1 & 1 | 0) {
$6_1 = +Math_fround(HEAPF32[(($5_1 << 2 | 0) + $1_1 | 0) >> 2] - $4_1);
$16_1 = $6_1 + 0.0;
$17_1 = $6_1 * $6_1;
$3_1 = $5_1 | 1 | 0;
} else {
$3_1 = $5_1
}
if (($2_1 - 1 | 0 | 0) == ($5_1 | 0)) {
break label$3
}
$5_1 = $2_1 - $3_1 | 0;
$3_1 = ($3_1 << 2 | 0) + $1_1 | 0;
label$6 : while (1) {
$6_1 = +Math_fround(HEAPF32[$3_1 >> 2] - $4_1);
$7_1 = +Math_fround(HEAPF32[($3_1 + 4 | 0) >> 2] - $4_1);
$16_1 = $16_1 + $6_1 + $7_1;
$17_1 = $17_1 + $6_1 * $6_1 + $7_1 * $7_1;
$3_1 = $3_1 + 8 | 0;
$5_1 = $5_1 - 2 | 0;
if ($5_1) {
continue label$6
}
break label$6;
};
}
$7_1 = +($2_1 | 0);
$6_1 = ($16_1 + $50_1 + $48_1 + $46_1 + $44_1 + $42_1 + $40_1 + $38_1 + $36_1) / $7_1;
HEAPF64[$0_1 >> 3] = $6_1 + +$4_1;
(wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $59(($17_1 + $49_1 + $47_1 + $45_1 + $43_1 + $41_1 + $39_1 + $37_1 + $35_1) / $7_1 - $6_1 * $6_1, 0.0)), HEAPF64[(wasm2js_i32$0 + 8 | 0) >> 3] = wasm2js_f64$0;
}

function $48($0_1, $1_1, $2_1) {
var $3_1 = Math_fround(0), $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0.0, $9_1 = Math_fround(0), $10_1 = Math_fround(0), $11_1 = Math_fround(0), $12_1 = Math_fround(0), $13_1 = Math_fround(0), $14_1 = Math_fround(0), $15_1 = Math_fround(0), $16_1 = Math_fround(0), $17_1 = 0, $18_1 = 0.0, $19_1 = 0.0, $20_1 = 0.0, $21_1 = 0.0, $22_1 = 0.0, $23_1 = 0.0, $24_1 = 0.0, $25_1 = 0.0;
$5_1 = $2_1;
if (($5_1 + 8 | 0 | 0) <= ($1_1 | 0)) {
$17_1 = $2_1 << 2 | 0;
$4_1 = $0_1;
label$2 : while (1) {
$6_1 = $4_1 + $17_1 | 0;
$3_1 = Math_fround(HEAPF32[($6_1 + 28 | 0) >> 2] - HEAPF32[($4_1 + 28 | 0) >> 2]);
$9_1 = Math_fround($9_1 + Math_fround($3_1 * $3_1));
$3_1 = Math_fround(HEAPF32[($6_1 + 24 | 0) >> 2] - HEAPF32[($4_1 + 24 | 0) >> 2]);
$10_1 = Math_fround($10_1 + Math_fround($3_1 * $3_1));
$3_1 = Math_fround(HEAPF32[($6_1 + 20 | 0) >> 2] - HEAPF32[($4_1 + 20 | 0) >> 2]);
$11_1 = Math_fround($11_1 + Math_fround($3_1 * $3_1));
$3_1 = Math_fround(HEAPF32[($6_1 + 16 | 0) >> 2] - HEAPF32[($4_1 + 16 | 0) >> 2]);
$12_1 = Math_fround($12_1 + Math_fround($3_1 * $3_1));
$3_1 = Math_fround(HEAPF32[($6_1 + 12 | 0) >> 2] - HEAPF32[($4_1 + 12 | 0) >> 2]);
$13_1 = Math_fround($13_1 + Math_fround($3_1 * $3_1));
$3_1 = Math_fround(HEAPF32[($6_1 + 8 | 0) >> 2] - HEAPF32[($4_1 + 8 | 0) >> 2]);
$14_1 = Math_fround($14_1 + Math_fround($3_1 * $3_1));
$3_1 = Math_fround(HEAPF32[($6_1 + 4 | 0) >> 2] - HEAPF32[($4_1 + 4 | 0) >> 2]);
$15_1 = Math_fround($15_1 + Math_fround($3_1 * $3_1));
$3_1 = Math_fround(HEAPF32[$6_1 >> 2] - HEAPF32[$4_1 >> 2]);
$16_1 = Math_fround($16_1 + Math_fround($3_1 * $3_1));
$6_1 = $5_1 + 16 | 0;
$4_1 = $4_1 + 32 | 0;
$5_1 = $5_1 + 8 | 0;
if (($1_1 | 0) >= ($6_1 | 0)) {
continue label$2
}
break label$2;
};
$18_1 = +$10_1;
$19_1 = +$11_1;
$20_1 = +$12_1;
$21_1 = +$13_1;
$22_1 = +$14_1;
$23_1 = +$15_1;
$24_1 = +$16_1;
$25_1 = +$9_1;
}
label$3 : {
if (($1_1 | 0) <= ($5_1 | 0)) {
break label$3
}
if (($1_1 - $5_1 | 0) & 1 | 0) {
$7_1 = +Math_fround(HEAPF32[(($5_1 << 2 | 0) + $0_1 | 0) >> 2] - HEAPF32[((($5_1 - $2_1 | 0) << 2 | 0) + $0_1 | 0) >> 2]);
$7_1 = $7_1 * $7_1;
$4_1 = $5_1 + 1 | 0;
} else {
$4_1 = $5_1
}
if (($1_1 - 1 | 0 | 0) == ($5_1 | 0)) {
break label$3
}
$6_1 = $1_1 - $4_1 | 0;
$4_1 = ($4_1 << 2 | 0) + $0_1 | 0;
$1_1 = 0 - ($2_1 << 2 | 0) | 0;
label$6 : while (1) {
$8_1 = $7_1;
$5_1 = $1_1 + $4_1 | 0;
$7_1 = +Math_fround(HEAPF32[$4_1 >> 2] - HEAPF32[$5_1 >> 2]);
$8_1 = $8_1 + $7_1 * $7_1;
$7_1 = +Math_fround(HEAPF32[($4_1 + 4 | 0) >> 2] - HEAPF32[($5_1 + 4 | 0) >> 2]);
$7_1 = $8_1 + $7_1 * $7_1;
$4_1 = $4_1 + 8 | 0;
$6_1 = $6_1 - 2 | 0;
if ($6_1) {
continue label$6
}
break label$6;
};
}
return $7_1 + $24_1 + $23_1 + $22_1 + $21_1 + $20_1 + $19_1 + $18_1 + $25_1;
}

function $49($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0.0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0.0, $21_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0.0;
HEAPF64[($1_1 + 24 | 0) >> 3] = HEAPF64[($2_1 + 16 | 0) >> 3] + HEAPF64[($1_1 + 24 | 0) >> 3];
HEAPF64[($1_1 + 32 | 0) >> 3] = HEAPF64[($2_1 + 24 | 0) >> 3] + HEAPF64[($1_1 + 32 | 0) >> 3];
$3_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$4_1 = $3_1;
$18_1 = HEAP32[$1_1 >> 2];
$7_1 = 1;
$5_1 = $18_1 + $7_1 | 0;
HEAP32[$1_1 >> 2] = $5_1;
HEAP32[($1_1 + 4 | 0) >> 2] = $5_1 >>> 0 < $7_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$3_1 = $1_1;
$9_1 = HEAP32[($3_1 + 16 | 0) >> 2];
$12_1 = HEAP32[($3_1 + 20 | 0) >> 2];
$3_1 = $2_1;
$7_1 = HEAP32[$3_1 >> 2];
$5_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$3_1 = $0_1;
$8_1 = HEAP32[($3_1 + 96 | 0) >> 2];
$6_1 = $8_1 >> 31 | 0;
$13_1 = __wasm_i64_mul($7_1, $5_1, $8_1, $6_1);
$6_1 = HEAP32[($3_1 + 88 | 0) >> 2];
$8_1 = $6_1 >> 31 | 0;
$3_1 = $6_1;
$10_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $10_1 + $8_1 | 0;
$3_1 = $13_1 + $3_1 | 0;
$5_1 = $3_1 >>> 0 < $6_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$16_1 = $3_1;
$17_1 = $5_1;
$3_1 = $5_1;
$6_1 = $9_1 >>> 0 > $16_1 >>> 0 & ($12_1 | 0) >= ($3_1 | 0) | 0 | ($3_1 | 0) < ($12_1 | 0) | 0;
$5_1 = $6_1 ? $9_1 : $16_1;
$3_1 = $1_1;
HEAP32[($3_1 + 16 | 0) >> 2] = $5_1;
HEAP32[($3_1 + 20 | 0) >> 2] = $6_1 ? $12_1 : $17_1;
$3_1 = $12_1;
$8_1 = ($10_1 | 0) <= ($3_1 | 0) & $9_1 >>> 0 > $13_1 >>> 0 | 0 | ($3_1 | 0) > ($10_1 | 0) | 0;
$9_1 = $8_1 ? $9_1 : $13_1;
$5_1 = $9_1;
$12_1 = $8_1 ? $3_1 : $10_1;
$7_1 = $12_1;
$8_1 = $16_1;
$3_1 = $5_1;
$10_1 = $8_1 - $3_1 | 0;
$5_1 = $17_1;
$3_1 = $5_1 - (($3_1 >>> 0 > $8_1 >>> 0) + $7_1 | 0) | 0;
$7_1 = $8_1 >>> 0 < $9_1 >>> 0 & ($5_1 | 0) <= ($7_1 | 0) | 0 | ($5_1 | 0) < ($7_1 | 0) | 0;
$5_1 = $7_1 ? 0 : $10_1;
$8_1 = $7_1 ? 0 : $3_1;
$3_1 = $5_1;
$5_1 = $3_1 + HEAP32[($1_1 + 8 | 0) >> 2] | 0;
$6_1 = $8_1 + HEAP32[($1_1 + 12 | 0) >> 2] | 0;
$6_1 = $3_1 >>> 0 > $5_1 >>> 0 ? $6_1 + 1 | 0 : $6_1;
$7_1 = $1_1;
HEAP32[($7_1 + 8 | 0) >> 2] = $5_1;
HEAP32[($7_1 + 12 | 0) >> 2] = $6_1;
$3_1 = $0_1;
$6_1 = HEAP32[($3_1 + 396 | 0) >> 2];
$7_1 = $6_1 >> 31 | 0;
HEAPF64[($1_1 + 40 | 0) >> 3] = HEAPF64[($2_1 + 32 | 0) >> 3] + HEAPF64[($1_1 + 40 | 0) >> 3];
HEAPF64[($1_1 + 48 | 0) >> 3] = HEAPF64[($2_1 + 40 | 0) >> 3] + HEAPF64[($1_1 + 48 | 0) >> 3];
$9_1 = __wasm_i64_srem($18_1, $4_1, $6_1, $7_1);
if ((HEAP32[($3_1 + 68 | 0) >> 2] | 0) > (0 | 0)) {
$18_1 = $9_1 << 3 | 0;
label$2 : while (1) {
$3_1 = $2_1;
$13_1 = HEAP32[$3_1 >> 2];
$5_1 = $13_1;
$10_1 = HEAP32[($3_1 + 4 | 0) >> 2];
$6_1 = HEAP32[($0_1 + 616 | 0) >> 2];
$7_1 = $6_1 >> 31 | 0;
$3_1 = $6_1;
$8_1 = $5_1 + $3_1 | 0;
$5_1 = $7_1 + $10_1 | 0;
$16_1 = $8_1;
$17_1 = $3_1 >>> 0 > $8_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$14_1 = Math_imul($19_1, 168);
$4_1 = $14_1 + HEAP32[($1_1 + 56 | 0) >> 2] | 0;
$9_1 = HEAP32[($4_1 + 88 | 0) >> 2];
$6_1 = $9_1;
$3_1 = HEAP32[($4_1 + 92 | 0) >> 2];
$12_1 = $3_1;
$5_1 = $10_1;
if ($6_1 >>> 0 < $13_1 >>> 0 & ($3_1 | 0) <= ($5_1 | 0) | 0 | ($3_1 | 0) < ($5_1 | 0) | 0) {
$12($0_1, $4_1);
$9_1 = HEAP32[($4_1 + 88 | 0) >> 2];
$12_1 = HEAP32[($4_1 + 92 | 0) >> 2];
}
$3_1 = $12_1;
$6_1 = $9_1 >>> 0 < $13_1 >>> 0 & ($10_1 | 0) >= ($3_1 | 0) | 0 | ($3_1 | 0) < ($10_1 | 0) | 0;
$9_1 = $6_1 ? $13_1 : $9_1;
$12_1 = $6_1 ? $10_1 : $3_1;
$7_1 = $12_1;
$5_1 = $17_1;
if ($16_1 >>> 0 > $9_1 >>> 0 & ($7_1 | 0) <= ($5_1 | 0) | 0 | ($5_1 | 0) > ($7_1 | 0) | 0) {
$10_1 = $9_1 - $13_1 | 0;
label$5 : while (1) {
$11_1 = HEAPF64[((HEAP32[($2_1 + 52 | 0) >> 2] + (Math_imul($10_1, HEAP32[($0_1 + 68 | 0) >> 2]) << 3 | 0) | 0) + (HEAP32[$4_1 >> 2] << 3 | 0) | 0) >> 3];
if ($11_1 > HEAPF64[($4_1 + 40 | 0) >> 3]) {
HEAP32[($4_1 + 48 | 0) >> 2] = $9_1;
HEAP32[($4_1 + 52 | 0) >> 2] = $12_1;
HEAPF64[($4_1 + 40 | 0) >> 3] = $11_1;
$8_1 = $12_1;
$7_1 = 1;
$3_1 = $7_1 + $9_1 | 0;
$8_1 = $3_1 >>> 0 < $7_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
HEAP32[($4_1 + 56 | 0) >> 2] = $3_1;
HEAP32[($4_1 + 60 | 0) >> 2] = $8_1;
}
$6_1 = HEAPU8[($4_1 + 64 | 0) >> 0];
label$7 : {
if ($11_1 >= HEAPF64[($0_1 + 416 | 0) >> 3]) {
label$9 : {
label$10 : {
if (!($6_1 & 1 | 0)) {
HEAP32[($4_1 + 24 | 0) >> 2] = $9_1;
HEAP32[($4_1 + 28 | 0) >> 2] = $12_1;
break label$10;
}
if (!HEAP32[($0_1 + 60 | 0) >> 2]) {
$15_1 = HEAPF64[($4_1 + 16 | 0) >> 3];
break label$9;
}
$20_1 = HEAPF64[($0_1 + 424 | 0) >> 3];
$15_1 = HEAPF64[($4_1 + 16 | 0) >> 3];
$21_1 = $58($15_1, $11_1);
if (!(HEAPF64[($4_1 + 104 | 0) >> 3] < $20_1 * $21_1)) {
break label$9
}
$3_1 = HEAP32[($4_1 + 100 | 0) >> 2];
HEAP32[($4_1 + 32 | 0) >> 2] = HEAP32[($4_1 + 96 | 0) >> 2];
HEAP32[($4_1 + 36 | 0) >> 2] = $3_1;
$12($0_1, $4_1);
$7_1 = 1;
$5_1 = $7_1 + HEAP32[($4_1 + 96 | 0) >> 2] | 0;
$3_1 = HEAP32[($4_1 + 100 | 0) >> 2];
$3_1 = $5_1 >>> 0 < $7_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
HEAP32[($4_1 + 24 | 0) >> 2] = $5_1;
HEAP32[($4_1 + 28 | 0) >> 2] = $3_1;
}
$15_1 = 0.0;
}
label$13 : {
if ($11_1 >= $15_1) {
HEAP32[($4_1 + 104 | 0) >> 2] = 0;
HEAP32[($4_1 + 108 | 0) >> 2] = 2146435072;
break label$13;
}
if (!($11_1 < HEAPF64[($4_1 + 104 | 0) >> 3])) {
break label$13
}
HEAP32[($4_1 + 96 | 0) >> 2] = $9_1;
HEAP32[($4_1 + 100 | 0) >> 2] = $12_1;
HEAPF64[($4_1 + 104 | 0) >> 3] = $11_1;
}
HEAP8[($4_1 + 64 | 0) >> 0] = 1;
$5_1 = $12_1;
$7_1 = 1;
$3_1 = $9_1 + $7_1 | 0;
$5_1 = $3_1 >>> 0 < $7_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
HEAP32[($4_1 + 32 | 0) >> 2] = $3_1;
HEAP32[($4_1 + 36 | 0) >> 2] = $5_1;
(wasm2js_i32$0 = $4_1, wasm2js_f64$0 = $59($15_1, $11_1)), HEAPF64[(wasm2js_i32$0 + 16 | 0) >> 3] = wasm2js_f64$0;
break label$7;
}
if (!($6_1 & 1 | 0)) {
break label$7
}
$12($0_1, $4_1);
}
$10_1 = $10_1 + 1 | 0;
$5_1 = $16_1;
$8_1 = $17_1;
$3_1 = $12_1;
$7_1 = 1;
$6_1 = $7_1 + $9_1 | 0;
$3_1 = $6_1 >>> 0 < $7_1 >>> 0 ? $3_1 + 1 | 0 : $3_1;
$9_1 = $6_1;
$12_1 = $3_1;
if (($5_1 | 0) != ($6_1 | 0) | ($8_1 | 0) != ($3_1 | 0) | 0) {
continue label$5
}
break label$5;
};
}
$9_1 = $19_1 << 3 | 0;
$11_1 = HEAPF64[($9_1 + HEAP32[($2_1 + 48 | 0) >> 2] | 0) >> 3];
HEAPF64[($18_1 + HEAP32[($4_1 + 160 | 0) >> 2] | 0) >> 3] = $11_1;
HEAP32[($4_1 + 88 | 0) >> 2] = $16_1;
HEAP32[($4_1 + 92 | 0) >> 2] = $17_1;
(wasm2js_i32$0 = $4_1, wasm2js_f64$0 = $59(HEAPF64[($4_1 + 152 | 0) >> 3], $11_1)), HEAPF64[(wasm2js_i32$0 + 152 | 0) >> 3] = wasm2js_f64$0;
$8_1 = HEAP32[($0_1 + 396 | 0) >> 2];
$5_1 = $8_1;
$3_1 = $5_1 >> 31 | 0;
$5_1 = $3_1;
$3_1 = HEAP32[($1_1 + 4 | 0) >> 2];
if (($5_1 | 0) <= ($3_1 | 0) & HEAP32[$1_1 >> 2] >>> 0 >= $8_1 >>> 0 | 0 | ($3_1 | 0) > ($5_1 | 0) | 0) {
label$16 : {
if (($8_1 | 0) <= (0 | 0)) {
$11_1 = 0.0;
break label$16;
}
$6_1 = $8_1 & 3 | 0;
$3_1 = HEAP32[(($14_1 + HEAP32[($1_1 + 56 | 0) >> 2] | 0) + 160 | 0) >> 2];
label$18 : {
if ($8_1 >>> 0 < 4 >>> 0) {
$11_1 = 0.0;
$14_1 = 0;
break label$18;
}
$5_1 = $8_1 & 2147483644 | 0;
$11_1 = 0.0;
$14_1 = 0;
$10_1 = $3_1;
label$20 : while (1) {
$11_1 = $11_1 + HEAPF64[$10_1 >> 3] + HEAPF64[($10_1 + 8 | 0) >> 3] + HEAPF64[($10_1 + 16 | 0) >> 3] + HEAPF64[($10_1 + 24 | 0) >> 3];
$10_1 = $10_1 + 32 | 0;
$14_1 = $14_1 + 4 | 0;
if (($14_1 | 0) != ($5_1 | 0)) {
continue label$20
}
break label$20;
};
}
if (!$6_1) {
break label$16
}
$10_1 = ($14_1 << 3 | 0) + $3_1 | 0;
label$21 : while (1) {
$11_1 = $11_1 + HEAPF64[$10_1 >> 3];
$10_1 = $10_1 + 8 | 0;
$6_1 = $6_1 - 1 | 0;
if ($6_1) {
continue label$21
}
break label$21;
};
}
$15_1 = HEAPF64[($4_1 + 136 | 0) >> 3];
$11_1 = $11_1 / +($8_1 | 0) * HEAPF64[($9_1 + HEAP32[($0_1 + 232 | 0) >> 2] | 0) >> 3] + HEAPF64[($9_1 + HEAP32[($0_1 + 236 | 0) >> 2] | 0) >> 3];
(wasm2js_i32$0 = $4_1, wasm2js_f64$0 = $59($15_1, $11_1) + $69($67(-Math_abs($15_1 - $11_1)))), HEAPF64[(wasm2js_i32$0 + 136 | 0) >> 3] = wasm2js_f64$0;
(wasm2js_i32$0 = $4_1, wasm2js_f64$0 = $59(HEAPF64[($4_1 + 144 | 0) >> 3], $11_1)), HEAPF64[(wasm2js_i32$0 + 144 | 0) >> 3] = wasm2js_f64$0;
}
$19_1 = $19_1 + 1 | 0;
if (($19_1 | 0) < (HEAP32[($0_1 + 68 | 0) >> 2] | 0)) {
continue label$2
}
break label$2;
};
}
}

function $50($0_1, $1_1, $2_1, $3_1, $4_1) {
var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0;
$5_1 = $0_1;
HEAP32[($5_1 + 24 | 0) >> 2] = 0;
HEAP32[($5_1 + 28 | 0) >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = $2_1;
HEAP32[$5_1 >> 2] = $1_1;
$5_1 = $5_1 + 32 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $0_1 + 40 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$5_1 = $0_1 + 48 | 0;
HEAP32[$5_1 >> 2] = 0;
HEAP32[($5_1 + 4 | 0) >> 2] = 0;
$12_1 = ($1_1 | 0) / ($2_1 | 0) | 0;
$12_1 = $1_1 - Math_imul($2_1, $12_1) | 0 ? 0 : $12_1;
HEAP32[($0_1 + 8 | 0) >> 2] = $12_1;
$5_1 = $2_1;
$6_1 = $5_1 >> 31 | 0;
$11_1 = $5_1;
$7_1 = $5_1;
$13_1 = $6_1;
$5_1 = $1_1;
$6_1 = $5_1 >> 31 | 0;
$14_1 = $5_1;
$15_1 = $6_1;
$5_1 = $3_1;
$6_1 = $5_1 >> 31 | 0;
$10_1 = __wasm_i64_mul($1_1, $15_1, $5_1, $6_1);
$8_1 = i64toi32_i32$HIGH_BITS + $13_1 | 0;
$9_1 = $7_1 + $10_1 | 0;
$8_1 = $9_1 >>> 0 < $10_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$6_1 = $9_1;
$10_1 = 1;
$1_1 = __wasm_i64_sdiv($6_1 - $10_1 | 0, $8_1 - ($6_1 >>> 0 < $10_1 >>> 0) | 0, $7_1, $13_1);
$2_1 = $1_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $2_1;
label$1 : {
if ($12_1) {
$2_1 = $3_1 << 1 | 0;
$1_1 = $2_1 + 31 | 0;
$3_1 = Math_imul($2_1 + 128 | 0, $12_1);
break label$1;
}
$2_1 = ($2_1 + 3 | 0 | 0) / (4 | 0) | 0;
HEAP32[($0_1 + 12 | 0) >> 2] = $2_1 << 2 | 0;
$9_1 = $13_1;
$8_1 = $11_1;
$10_1 = 7;
$7_1 = $10_1;
if (($7_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$6_1 = $8_1 << $7_1 | 0;
$1_1 = 0;
} else {
$6_1 = ((1 << $7_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $7_1 | 0) | 0) | 0 | ($9_1 << $7_1 | 0) | 0;
$1_1 = $8_1 << $7_1 | 0;
}
$12_1 = __wasm_i64_sdiv($1_1, $6_1, $14_1, $15_1) + 2 | 0;
$1_1 = $2_1 << 3 | 0;
$6_1 = $15_1;
$9_1 = $14_1;
$10_1 = 7;
$7_1 = $10_1;
if (($7_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$8_1 = $9_1 << $7_1 | 0;
$2_1 = 0;
} else {
$8_1 = ((1 << $7_1 | 0) - 1 | 0) & ($9_1 >>> (32 - $7_1 | 0) | 0) | 0 | ($6_1 << $7_1 | 0) | 0;
$2_1 = $9_1 << $7_1 | 0;
}
$2_1 = __wasm_i64_sdiv($2_1, $8_1, $11_1, $13_1);
$3_1 = ($1_1 + $2_1 | 0) + 1 | 0;
}
HEAP32[($0_1 + 24 | 0) >> 2] = $3_1;
HEAP32[($0_1 + 16 | 0) >> 2] = $1_1;
HEAP32[($0_1 + 20 | 0) >> 2] = $12_1;
$2_1 = HEAP32[$4_1 >> 2];
$6_1 = $4_1;
$15_1 = HEAP32[($6_1 + 8 | 0) >> 2];
$5_1 = HEAP32[($6_1 + 12 | 0) >> 2];
$8_1 = $12_1;
$9_1 = $8_1 >> 31 | 0;
$6_1 = $9_1;
$8_1 = $1_1;
$9_1 = $8_1 >> 31 | 0;
$1_1 = __wasm_i64_mul($12_1, $6_1, $8_1, $9_1);
$9_1 = i64toi32_i32$HIGH_BITS;
$6_1 = $1_1;
$10_1 = 2;
$7_1 = $10_1;
if (($7_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$8_1 = $6_1 << $7_1 | 0;
$11_1 = 0;
} else {
$8_1 = ((1 << $7_1 | 0) - 1 | 0) & ($6_1 >>> (32 - $7_1 | 0) | 0) | 0 | ($9_1 << $7_1 | 0) | 0;
$11_1 = $6_1 << $7_1 | 0;
}
$9_1 = $11_1;
$6_1 = 0;
$13_1 = $8_1;
$1_1 = ($6_1 | 0) == ($8_1 | 0) & $9_1 >>> 0 > 255 >>> 0 | 0 | $6_1 >>> 0 < $8_1 >>> 0 | 0;
$7_1 = $1_1;
$8_1 = $7_1 ? 63 : 7;
$9_1 = $8_1 + $15_1 | 0;
$5_1 = $8_1 >>> 0 > $9_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$14_1 = ($7_1 ? -64 : -8) & $9_1 | 0;
HEAP32[($0_1 + 40 | 0) >> 2] = $2_1 ? $14_1 + $2_1 | 0 : 0;
$9_1 = $5_1 + $13_1 | 0;
$7_1 = $14_1;
$5_1 = $11_1 + $7_1 | 0;
$9_1 = $5_1 >>> 0 < $7_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
$13_1 = $5_1;
$5_1 = $9_1;
$10_1 = $3_1;
$9_1 = $10_1 >> 31 | 0;
$8_1 = $10_1;
$7_1 = 2;
$6_1 = $7_1;
if (($7_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$10_1 = $8_1 << $6_1 | 0;
$14_1 = 0;
} else {
$10_1 = ((1 << $6_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $6_1 | 0) | 0) | 0 | ($9_1 << $6_1 | 0) | 0;
$14_1 = $8_1 << $6_1 | 0;
}
$9_1 = $14_1;
$15_1 = $10_1;
$8_1 = 0;
$1_1 = ($10_1 | 0) == ($8_1 | 0) & $9_1 >>> 0 > 255 >>> 0 | 0 | $8_1 >>> 0 < $10_1 >>> 0 | 0;
$6_1 = $1_1;
$10_1 = $6_1 ? 60 : 4;
$9_1 = $10_1 + $13_1 | 0;
$5_1 = $9_1 >>> 0 < $10_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$11_1 = $9_1 & ($6_1 ? -64 : -8) | 0;
HEAP32[($0_1 + 44 | 0) >> 2] = $2_1 ? $11_1 + $2_1 | 0 : 0;
$13_1 = $5_1;
$6_1 = $14_1;
$5_1 = $11_1 + $6_1 | 0;
$9_1 = $13_1 + $15_1 | 0;
$9_1 = $5_1 >>> 0 < $6_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
$6_1 = 63;
$8_1 = $5_1 + $6_1 | 0;
$5_1 = $9_1;
$5_1 = $6_1 >>> 0 > $8_1 >>> 0 ? $5_1 + 1 | 0 : $5_1;
$11_1 = $8_1 & -64 | 0;
$1_1 = $11_1;
$6_1 = 1024;
$7_1 = $1_1 + $6_1 | 0;
$8_1 = $5_1;
$5_1 = $4_1;
HEAP32[($5_1 + 8 | 0) >> 2] = $7_1;
HEAP32[($5_1 + 12 | 0) >> 2] = $6_1 >>> 0 > $7_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
HEAP32[($0_1 + 48 | 0) >> 2] = $2_1 ? $2_1 + $11_1 | 0 : 0;
}

function $51($0_1, $1_1) {
$0_1 = $0_1 | 0;
$1_1 = $1_1 | 0;
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
$3_1 = $28(HEAP32[$0_1 >> 2], 0, 0);
$1_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$5_1 = $3_1 + 1 | 0;
$2_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$4_1 = $5_1 + $2_1 | 0;
label$1 : {
label$2 : {
if ($4_1 >>> 0 > HEAP32[($0_1 + 16 | 0) >> 2] >>> 0) {
$1_1 = $55($1_1, $4_1);
if (!$1_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
break label$1;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $4_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $1_1;
$2_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$2;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$1_1 | 0;
if (!$1_1) {
break label$1
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $3_1 + $2_1 | 0;
$28(HEAP32[$0_1 >> 2], $1_1 + $2_1 | 0, $5_1);
}
$1_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$3_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$2_1 = $3_1 + 2 | 0;
label$5 : {
label$6 : {
if ($2_1 >>> 0 > HEAP32[($0_1 + 16 | 0) >> 2] >>> 0) {
$1_1 = $55($1_1, $2_1);
if (!$1_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
return;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $2_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $1_1;
$3_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$6;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$1_1 | 0;
if (!$1_1) {
break label$5
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $3_1 + 1 | 0;
$0_1 = $1_1 + $3_1 | 0;
$1_1 = 10;
HEAP8[$0_1 >> 0] = $1_1;
HEAP8[($0_1 + 1 | 0) >> 0] = $1_1 >>> 8 | 0;
}
}

function $52($0_1) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
$11_1 = global$0 - 16 | 0;
global$0 = $11_1;
label$1 : {
if (HEAP32[77544 >> 2]) {
break label$1
}
$4_1 = $57(0) - 78032 | 0;
if ($4_1 >>> 0 < 89 >>> 0) {
break label$1
}
$2_1 = HEAP32[77992 >> 2];
if (!$2_1) {
$7_1 = 78004;
HEAP32[$7_1 >> 2] = -1;
HEAP32[($7_1 + 4 | 0) >> 2] = -1;
$7_1 = 77996;
HEAP32[$7_1 >> 2] = 65536;
HEAP32[($7_1 + 4 | 0) >> 2] = 65536;
$2_1 = (($11_1 + 8 | 0) & -16 | 0) ^ 1431655768 | 0;
HEAP32[77992 >> 2] = $2_1;
HEAP32[78012 >> 2] = 0;
HEAP32[77964 >> 2] = 0;
}
HEAP32[77972 >> 2] = $4_1;
HEAP32[77968 >> 2] = 78032;
HEAP32[77536 >> 2] = 78032;
HEAP32[77556 >> 2] = $2_1;
HEAP32[77552 >> 2] = -1;
label$3 : while (1) {
$2_1 = $1_1 + 77568 | 0;
HEAP32[($1_1 + 77580 | 0) >> 2] = $2_1;
$3_1 = $1_1 + 77560 | 0;
HEAP32[$2_1 >> 2] = $3_1;
HEAP32[($1_1 + 77572 | 0) >> 2] = $3_1;
$3_1 = $1_1 + 77576 | 0;
HEAP32[($1_1 + 77588 | 0) >> 2] = $3_1;
HEAP32[$3_1 >> 2] = $2_1;
$2_1 = $1_1 + 77584 | 0;
HEAP32[($1_1 + 77596 | 0) >> 2] = $2_1;
HEAP32[$2_1 >> 2] = $3_1;
HEAP32[($1_1 + 77592 | 0) >> 2] = $2_1;
$1_1 = $1_1 + 32 | 0;
if (($1_1 | 0) != (256 | 0)) {
continue label$3
}
break label$3;
};
$1_1 = 8;
$2_1 = $1_1 + 78032 | 0;
$3_1 = $4_1 - 56 | 0;
$1_1 = $3_1 - $1_1 | 0;
HEAP32[($2_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
HEAP32[77548 >> 2] = HEAP32[78008 >> 2];
HEAP32[77532 >> 2] = $1_1;
HEAP32[77544 >> 2] = $2_1;
HEAP32[(($3_1 + 78032 | 0) + 4 | 0) >> 2] = 56;
}
label$4 : {
label$5 : {
label$6 : {
label$7 : {
label$8 : {
label$9 : {
label$10 : {
label$11 : {
label$12 : {
label$13 : {
label$14 : {
if ($0_1 >>> 0 <= 236 >>> 0) {
$6_1 = HEAP32[77520 >> 2];
$4_1 = $0_1 >>> 0 < 11 >>> 0 ? 16 : ($0_1 + 19 | 0) & -16 | 0;
$2_1 = $4_1 >>> 3 | 0;
$1_1 = $6_1 >>> $2_1 | 0;
if ($1_1 & 3 | 0) {
$3_1 = ($2_1 | ($1_1 & 1 | 0) | 0) ^ 1 | 0;
$0_1 = $3_1 << 3 | 0;
$2_1 = HEAP32[($0_1 + 77568 | 0) >> 2];
$1_1 = $2_1 + 8 | 0;
$4_1 = HEAP32[($2_1 + 8 | 0) >> 2];
$0_1 = $0_1 + 77560 | 0;
label$17 : {
if (($4_1 | 0) == ($0_1 | 0)) {
(wasm2js_i32$0 = 77520, wasm2js_i32$1 = __wasm_rotl_i32(-2, $3_1) & $6_1 | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$17;
}
HEAP32[($0_1 + 8 | 0) >> 2] = $4_1;
HEAP32[($4_1 + 12 | 0) >> 2] = $0_1;
}
$3_1 = $3_1 << 3 | 0;
HEAP32[($2_1 + 4 | 0) >> 2] = $3_1 | 3 | 0;
$2_1 = $2_1 + $3_1 | 0;
HEAP32[($2_1 + 4 | 0) >> 2] = HEAP32[($2_1 + 4 | 0) >> 2] | 1 | 0;
break label$4;
}
$8_1 = HEAP32[77528 >> 2];
if ($8_1 >>> 0 >= $4_1 >>> 0) {
break label$14
}
if ($1_1) {
$0_1 = $1_1 << $2_1 | 0;
$1_1 = 2 << $2_1 | 0;
$1_1 = $0_1 & ($1_1 | (0 - $1_1 | 0) | 0) | 0;
$1_1 = ($1_1 & (0 - $1_1 | 0) | 0) - 1 | 0;
$0_1 = $1_1;
$1_1 = ($1_1 >>> 12 | 0) & 16 | 0;
$2_1 = $0_1 >>> $1_1 | 0;
$3_1 = ($2_1 >>> 5 | 0) & 8 | 0;
$0_1 = $3_1 | $1_1 | 0;
$1_1 = $2_1 >>> $3_1 | 0;
$2_1 = ($1_1 >>> 2 | 0) & 4 | 0;
$0_1 = $0_1 | $2_1 | 0;
$1_1 = $1_1 >>> $2_1 | 0;
$2_1 = ($1_1 >>> 1 | 0) & 2 | 0;
$0_1 = $0_1 | $2_1 | 0;
$1_1 = $1_1 >>> $2_1 | 0;
$2_1 = ($1_1 >>> 1 | 0) & 1 | 0;
$3_1 = ($0_1 | $2_1 | 0) + ($1_1 >>> $2_1 | 0) | 0;
$0_1 = $3_1 << 3 | 0;
$2_1 = HEAP32[($0_1 + 77568 | 0) >> 2];
$1_1 = HEAP32[($2_1 + 8 | 0) >> 2];
$0_1 = $0_1 + 77560 | 0;
label$20 : {
if (($1_1 | 0) == ($0_1 | 0)) {
$6_1 = __wasm_rotl_i32(-2, $3_1) & $6_1 | 0;
HEAP32[77520 >> 2] = $6_1;
break label$20;
}
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 12 | 0) >> 2] = $0_1;
}
$1_1 = $2_1 + 8 | 0;
HEAP32[($2_1 + 4 | 0) >> 2] = $4_1 | 3 | 0;
$3_1 = $3_1 << 3 | 0;
$0_1 = $3_1 + $2_1 | 0;
$3_1 = $3_1 - $4_1 | 0;
HEAP32[$0_1 >> 2] = $3_1;
$0_1 = $2_1 + $4_1 | 0;
HEAP32[($0_1 + 4 | 0) >> 2] = $3_1 | 1 | 0;
if ($8_1) {
$5_1 = $8_1 >>> 3 | 0;
$4_1 = ($5_1 << 3 | 0) + 77560 | 0;
$2_1 = HEAP32[77540 >> 2];
$5_1 = 1 << $5_1 | 0;
label$23 : {
if (!($5_1 & $6_1 | 0)) {
HEAP32[77520 >> 2] = $5_1 | $6_1 | 0;
$5_1 = $4_1;
break label$23;
}
$5_1 = HEAP32[($4_1 + 8 | 0) >> 2];
}
HEAP32[($5_1 + 12 | 0) >> 2] = $2_1;
HEAP32[($4_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 12 | 0) >> 2] = $4_1;
HEAP32[($2_1 + 8 | 0) >> 2] = $5_1;
}
HEAP32[77540 >> 2] = $0_1;
HEAP32[77528 >> 2] = $3_1;
break label$4;
}
$9_1 = HEAP32[77524 >> 2];
if (!$9_1) {
break label$14
}
$1_1 = ((0 - $9_1 | 0) & $9_1 | 0) - 1 | 0;
$0_1 = $1_1;
$1_1 = ($1_1 >>> 12 | 0) & 16 | 0;
$2_1 = $0_1 >>> $1_1 | 0;
$3_1 = ($2_1 >>> 5 | 0) & 8 | 0;
$0_1 = $3_1 | $1_1 | 0;
$1_1 = $2_1 >>> $3_1 | 0;
$2_1 = ($1_1 >>> 2 | 0) & 4 | 0;
$0_1 = $0_1 | $2_1 | 0;
$1_1 = $1_1 >>> $2_1 | 0;
$2_1 = ($1_1 >>> 1 | 0) & 2 | 0;
$0_1 = $0_1 | $2_1 | 0;
$1_1 = $1_1 >>> $2_1 | 0;
$2_1 = ($1_1 >>> 1 | 0) & 1 | 0;
$0_1 = HEAP32[(((($0_1 | $2_1 | 0) + ($1_1 >>> $2_1 | 0) | 0) << 2 | 0) + 77824 | 0) >> 2];
$2_1 = (HEAP32[($0_1 + 4 | 0) >> 2] & -8 | 0) - $4_1 | 0;
$3_1 = $0_1;
label$25 : while (1) {
label$26 : {
$1_1 = HEAP32[($3_1 + 16 | 0) >> 2];
if (!$1_1) {
$1_1 = HEAP32[($3_1 + 20 | 0) >> 2];
if (!$1_1) {
break label$26
}
}
$3_1 = (HEAP32[($1_1 + 4 | 0) >> 2] & -8 | 0) - $4_1 | 0;
$5_1 = $3_1;
$3_1 = $2_1 >>> 0 > $3_1 >>> 0;
$2_1 = $3_1 ? $5_1 : $2_1;
$0_1 = $3_1 ? $1_1 : $0_1;
$3_1 = $1_1;
continue label$25;
}
break label$25;
};
$10_1 = HEAP32[($0_1 + 24 | 0) >> 2];
$5_1 = HEAP32[($0_1 + 12 | 0) >> 2];
if (($5_1 | 0) != ($0_1 | 0)) {
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
HEAP32[($5_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 12 | 0) >> 2] = $5_1;
break label$5;
}
$3_1 = $0_1 + 20 | 0;
$1_1 = HEAP32[$3_1 >> 2];
if (!$1_1) {
$1_1 = HEAP32[($0_1 + 16 | 0) >> 2];
if (!$1_1) {
break label$13
}
$3_1 = $0_1 + 16 | 0;
}
label$30 : while (1) {
$7_1 = $3_1;
$5_1 = $1_1;
$3_1 = $1_1 + 20 | 0;
$1_1 = HEAP32[$3_1 >> 2];
if ($1_1) {
continue label$30
}
$3_1 = $5_1 + 16 | 0;
$1_1 = HEAP32[($5_1 + 16 | 0) >> 2];
if ($1_1) {
continue label$30
}
break label$30;
};
HEAP32[$7_1 >> 2] = 0;
break label$5;
}
$4_1 = -1;
if ($0_1 >>> 0 > -65 >>> 0) {
break label$14
}
$1_1 = $0_1 + 19 | 0;
$4_1 = $1_1 & -16 | 0;
$8_1 = HEAP32[77524 >> 2];
if (!$8_1) {
break label$14
}
$7_1 = 0;
label$31 : {
if ($4_1 >>> 0 < 256 >>> 0) {
break label$31
}
$7_1 = 31;
if ($4_1 >>> 0 > 16777215 >>> 0) {
break label$31
}
$1_1 = $1_1 >>> 8 | 0;
$0_1 = $1_1;
$1_1 = (($1_1 + 1048320 | 0) >>> 16 | 0) & 8 | 0;
$2_1 = $0_1 << $1_1 | 0;
$0_1 = $2_1;
$2_1 = (($2_1 + 520192 | 0) >>> 16 | 0) & 4 | 0;
$3_1 = $0_1 << $2_1 | 0;
$0_1 = $3_1;
$3_1 = (($3_1 + 245760 | 0) >>> 16 | 0) & 2 | 0;
$1_1 = (($0_1 << $3_1 | 0) >>> 15 | 0) - ($3_1 | ($1_1 | $2_1 | 0) | 0) | 0;
$7_1 = ($1_1 << 1 | 0 | (($4_1 >>> ($1_1 + 21 | 0) | 0) & 1 | 0) | 0) + 28 | 0;
}
$2_1 = 0 - $4_1 | 0;
$3_1 = HEAP32[(($7_1 << 2 | 0) + 77824 | 0) >> 2];
label$32 : {
label$33 : {
label$34 : {
if (!$3_1) {
$1_1 = 0;
break label$34;
}
$1_1 = 0;
$0_1 = $4_1 << (($7_1 | 0) == (31 | 0) ? 0 : 25 - ($7_1 >>> 1 | 0) | 0) | 0;
label$36 : while (1) {
label$37 : {
$6_1 = (HEAP32[($3_1 + 4 | 0) >> 2] & -8 | 0) - $4_1 | 0;
if ($2_1 >>> 0 <= $6_1 >>> 0) {
break label$37
}
$5_1 = $3_1;
$2_1 = $6_1;
if ($2_1) {
break label$37
}
$2_1 = 0;
$1_1 = $3_1;
break label$33;
}
$6_1 = HEAP32[($3_1 + 20 | 0) >> 2];
$3_1 = HEAP32[(((($0_1 >>> 29 | 0) & 4 | 0) + $3_1 | 0) + 16 | 0) >> 2];
$1_1 = $6_1 ? (($3_1 | 0) == ($6_1 | 0) ? $1_1 : $6_1) : $1_1;
$0_1 = $0_1 << 1 | 0;
if ($3_1) {
continue label$36
}
break label$36;
};
}
if (!($1_1 | $5_1 | 0)) {
$5_1 = 0;
$1_1 = 2 << $7_1 | 0;
$1_1 = $8_1 & ($1_1 | (0 - $1_1 | 0) | 0) | 0;
if (!$1_1) {
break label$14
}
$1_1 = ((0 - $1_1 | 0) & $1_1 | 0) - 1 | 0;
$0_1 = $1_1;
$1_1 = ($1_1 >>> 12 | 0) & 16 | 0;
$3_1 = $0_1 >>> $1_1 | 0;
$0_1 = ($3_1 >>> 5 | 0) & 8 | 0;
$6_1 = $0_1 | $1_1 | 0;
$1_1 = $3_1 >>> $0_1 | 0;
$3_1 = ($1_1 >>> 2 | 0) & 4 | 0;
$0_1 = $6_1 | $3_1 | 0;
$1_1 = $1_1 >>> $3_1 | 0;
$3_1 = ($1_1 >>> 1 | 0) & 2 | 0;
$0_1 = $0_1 | $3_1 | 0;
$1_1 = $1_1 >>> $3_1 | 0;
$3_1 = ($1_1 >>> 1 | 0) & 1 | 0;
$1_1 = HEAP32[(((($0_1 | $3_1 | 0) + ($1_1 >>> $3_1 | 0) | 0) << 2 | 0) + 77824 | 0) >> 2];
}
if (!$1_1) {
break label$32
}
}
label$39 : while (1) {
$6_1 = (HEAP32[($1_1 + 4 | 0) >> 2] & -8 | 0) - $4_1 | 0;
$0_1 = $2_1 >>> 0 > $6_1 >>> 0;
$2_1 = $0_1 ? $6_1 : $2_1;
$5_1 = $0_1 ? $1_1 : $5_1;
$3_1 = HEAP32[($1_1 + 16 | 0) >> 2];
if ($3_1) {
$1_1 = $3_1
} else {
$1_1 = HEAP32[($1_1 + 20 | 0) >> 2]
}
if ($1_1) {
continue label$39
}
break label$39;
};
}
if (!$5_1) {
break label$14
}
if ((HEAP32[77528 >> 2] - $4_1 | 0) >>> 0 <= $2_1 >>> 0) {
break label$14
}
$7_1 = HEAP32[($5_1 + 24 | 0) >> 2];
$0_1 = HEAP32[($5_1 + 12 | 0) >> 2];
if (($0_1 | 0) != ($5_1 | 0)) {
$1_1 = HEAP32[($5_1 + 8 | 0) >> 2];
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 12 | 0) >> 2] = $0_1;
break label$6;
}
$3_1 = $5_1 + 20 | 0;
$1_1 = HEAP32[$3_1 >> 2];
if (!$1_1) {
$1_1 = HEAP32[($5_1 + 16 | 0) >> 2];
if (!$1_1) {
break label$12
}
$3_1 = $5_1 + 16 | 0;
}
label$44 : while (1) {
$6_1 = $3_1;
$0_1 = $1_1;
$3_1 = $1_1 + 20 | 0;
$1_1 = HEAP32[$3_1 >> 2];
if ($1_1) {
continue label$44
}
$3_1 = $0_1 + 16 | 0;
$1_1 = HEAP32[($0_1 + 16 | 0) >> 2];
if ($1_1) {
continue label$44
}
break label$44;
};
HEAP32[$6_1 >> 2] = 0;
break label$6;
}
$1_1 = HEAP32[77528 >> 2];
if ($1_1 >>> 0 >= $4_1 >>> 0) {
$2_1 = HEAP32[77540 >> 2];
$3_1 = $1_1 - $4_1 | 0;
label$46 : {
if ($3_1 >>> 0 >= 16 >>> 0) {
$0_1 = $2_1 + $4_1 | 0;
HEAP32[($0_1 + 4 | 0) >> 2] = $3_1 | 1 | 0;
HEAP32[77528 >> 2] = $3_1;
HEAP32[77540 >> 2] = $0_1;
HEAP32[($1_1 + $2_1 | 0) >> 2] = $3_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $4_1 | 3 | 0;
break label$46;
}
HEAP32[($2_1 + 4 | 0) >> 2] = $1_1 | 3 | 0;
$1_1 = $1_1 + $2_1 | 0;
HEAP32[($1_1 + 4 | 0) >> 2] = HEAP32[($1_1 + 4 | 0) >> 2] | 1 | 0;
HEAP32[77540 >> 2] = 0;
HEAP32[77528 >> 2] = 0;
}
$1_1 = $2_1 + 8 | 0;
break label$4;
}
$0_1 = HEAP32[77532 >> 2];
if ($0_1 >>> 0 > $4_1 >>> 0) {
$1_1 = HEAP32[77544 >> 2];
$2_1 = $4_1 + $1_1 | 0;
$3_1 = $0_1 - $4_1 | 0;
HEAP32[($2_1 + 4 | 0) >> 2] = $3_1 | 1 | 0;
HEAP32[77532 >> 2] = $3_1;
HEAP32[77544 >> 2] = $2_1;
HEAP32[($1_1 + 4 | 0) >> 2] = $4_1 | 3 | 0;
$1_1 = $1_1 + 8 | 0;
break label$4;
}
$1_1 = 0;
$8_1 = $4_1 + 71 | 0;
if (HEAP32[77992 >> 2]) {
$2_1 = HEAP32[78e3 >> 2]
} else {
$7_1 = 78004;
HEAP32[$7_1 >> 2] = -1;
HEAP32[($7_1 + 4 | 0) >> 2] = -1;
$7_1 = 77996;
HEAP32[$7_1 >> 2] = 65536;
HEAP32[($7_1 + 4 | 0) >> 2] = 65536;
HEAP32[77992 >> 2] = (($11_1 + 12 | 0) & -16 | 0) ^ 1431655768 | 0;
HEAP32[78012 >> 2] = 0;
HEAP32[77964 >> 2] = 0;
$2_1 = 65536;
}
$6_1 = $8_1 + $2_1 | 0;
$7_1 = 0 - $2_1 | 0;
$5_1 = $6_1 & $7_1 | 0;
if ($5_1 >>> 0 <= $4_1 >>> 0) {
HEAP32[78016 >> 2] = 48;
break label$4;
}
label$52 : {
$1_1 = HEAP32[77960 >> 2];
if (!$1_1) {
break label$52
}
$2_1 = HEAP32[77952 >> 2];
$3_1 = $5_1 + $2_1 | 0;
if ($3_1 >>> 0 > $2_1 >>> 0 & $1_1 >>> 0 >= $3_1 >>> 0 | 0) {
break label$52
}
$1_1 = 0;
HEAP32[78016 >> 2] = 48;
break label$4;
}
if (HEAPU8[77964 >> 0] & 4 | 0) {
break label$9
}
label$53 : {
label$54 : {
$2_1 = HEAP32[77544 >> 2];
if ($2_1) {
$1_1 = 77968;
label$56 : while (1) {
$3_1 = HEAP32[$1_1 >> 2];
if ($3_1 >>> 0 <= $2_1 >>> 0 & $2_1 >>> 0 < (HEAP32[($1_1 + 4 | 0) >> 2] + $3_1 | 0) >>> 0 | 0) {
break label$54
}
$1_1 = HEAP32[($1_1 + 8 | 0) >> 2];
if ($1_1) {
continue label$56
}
break label$56;
};
}
$0_1 = $57(0);
if (($0_1 | 0) == (-1 | 0)) {
break label$10
}
$6_1 = $5_1;
$1_1 = HEAP32[77996 >> 2];
$2_1 = $1_1 - 1 | 0;
if ($0_1 & $2_1 | 0) {
$6_1 = ($5_1 - $0_1 | 0) + (($0_1 + $2_1 | 0) & (0 - $1_1 | 0) | 0) | 0
}
if ($4_1 >>> 0 >= $6_1 >>> 0) {
break label$10
}
if ($6_1 >>> 0 > 2147483646 >>> 0) {
break label$10
}
$1_1 = HEAP32[77960 >> 2];
if ($1_1) {
$2_1 = HEAP32[77952 >> 2];
$3_1 = $6_1 + $2_1 | 0;
if ($3_1 >>> 0 <= $2_1 >>> 0) {
break label$10
}
if ($1_1 >>> 0 < $3_1 >>> 0) {
break label$10
}
}
$1_1 = $57($6_1);
if (($0_1 | 0) != ($1_1 | 0)) {
break label$53
}
break label$8;
}
$6_1 = $7_1 & ($6_1 - $0_1 | 0) | 0;
if ($6_1 >>> 0 > 2147483646 >>> 0) {
break label$10
}
$0_1 = $57($6_1);
if (($0_1 | 0) == (HEAP32[$1_1 >> 2] + HEAP32[($1_1 + 4 | 0) >> 2] | 0 | 0)) {
break label$11
}
$1_1 = $0_1;
}
label$60 : {
if (($1_1 | 0) == (-1 | 0)) {
break label$60
}
if ($6_1 >>> 0 >= ($4_1 + 72 | 0) >>> 0) {
break label$60
}
$2_1 = HEAP32[78e3 >> 2];
$2_1 = ($2_1 + ($8_1 - $6_1 | 0) | 0) & (0 - $2_1 | 0) | 0;
if ($2_1 >>> 0 > 2147483646 >>> 0) {
$0_1 = $1_1;
break label$8;
}
if (($57($2_1) | 0) != (-1 | 0)) {
$6_1 = $2_1 + $6_1 | 0;
$0_1 = $1_1;
break label$8;
}
$57(0 - $6_1 | 0);
break label$10;
}
$0_1 = $1_1;
if (($1_1 | 0) != (-1 | 0)) {
break label$8
}
break label$10;
}
$5_1 = 0;
break label$5;
}
$0_1 = 0;
break label$6;
}
if (($0_1 | 0) != (-1 | 0)) {
break label$8
}
}
HEAP32[77964 >> 2] = HEAP32[77964 >> 2] | 4 | 0;
}
if ($5_1 >>> 0 > 2147483646 >>> 0) {
break label$7
}
$0_1 = $57($5_1);
$1_1 = $57(0);
if (($0_1 | 0) == (-1 | 0)) {
break label$7
}
if (($1_1 | 0) == (-1 | 0)) {
break label$7
}
if ($0_1 >>> 0 >= $1_1 >>> 0) {
break label$7
}
$6_1 = $1_1 - $0_1 | 0;
if ($6_1 >>> 0 <= ($4_1 + 56 | 0) >>> 0) {
break label$7
}
}
$1_1 = $6_1 + HEAP32[77952 >> 2] | 0;
HEAP32[77952 >> 2] = $1_1;
if ($1_1 >>> 0 > HEAP32[77956 >> 2] >>> 0) {
HEAP32[77956 >> 2] = $1_1
}
label$64 : {
label$65 : {
label$66 : {
$2_1 = HEAP32[77544 >> 2];
if ($2_1) {
$1_1 = 77968;
label$68 : while (1) {
$3_1 = HEAP32[$1_1 >> 2];
$5_1 = HEAP32[($1_1 + 4 | 0) >> 2];
if (($3_1 + $5_1 | 0 | 0) == ($0_1 | 0)) {
break label$66
}
$1_1 = HEAP32[($1_1 + 8 | 0) >> 2];
if ($1_1) {
continue label$68
}
break label$68;
};
break label$65;
}
$1_1 = HEAP32[77536 >> 2];
if (!($0_1 >>> 0 >= $1_1 >>> 0 ? $1_1 : 0)) {
HEAP32[77536 >> 2] = $0_1
}
$1_1 = 0;
HEAP32[77972 >> 2] = $6_1;
HEAP32[77968 >> 2] = $0_1;
HEAP32[77552 >> 2] = -1;
HEAP32[77556 >> 2] = HEAP32[77992 >> 2];
HEAP32[77980 >> 2] = 0;
label$70 : while (1) {
$2_1 = $1_1 + 77568 | 0;
HEAP32[($1_1 + 77580 | 0) >> 2] = $2_1;
$3_1 = $1_1 + 77560 | 0;
HEAP32[$2_1 >> 2] = $3_1;
HEAP32[($1_1 + 77572 | 0) >> 2] = $3_1;
$3_1 = $1_1 + 77576 | 0;
HEAP32[($1_1 + 77588 | 0) >> 2] = $3_1;
HEAP32[$3_1 >> 2] = $2_1;
$2_1 = $1_1 + 77584 | 0;
HEAP32[($1_1 + 77596 | 0) >> 2] = $2_1;
HEAP32[$2_1 >> 2] = $3_1;
HEAP32[($1_1 + 77592 | 0) >> 2] = $2_1;
$1_1 = $1_1 + 32 | 0;
if (($1_1 | 0) != (256 | 0)) {
continue label$70
}
break label$70;
};
$1_1 = ($0_1 + 8 | 0) & 15 | 0 ? (-8 - $0_1 | 0) & 15 | 0 : 0;
$2_1 = $1_1 + $0_1 | 0;
$3_1 = $6_1 - 56 | 0;
$1_1 = $3_1 - $1_1 | 0;
HEAP32[($2_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
HEAP32[77548 >> 2] = HEAP32[78008 >> 2];
HEAP32[77532 >> 2] = $1_1;
HEAP32[77544 >> 2] = $2_1;
HEAP32[(($0_1 + $3_1 | 0) + 4 | 0) >> 2] = 56;
break label$64;
}
if (HEAPU8[($1_1 + 12 | 0) >> 0] & 8 | 0) {
break label$65
}
if ($2_1 >>> 0 < $3_1 >>> 0) {
break label$65
}
if ($0_1 >>> 0 <= $2_1 >>> 0) {
break label$65
}
$3_1 = ($2_1 + 8 | 0) & 15 | 0 ? (-8 - $2_1 | 0) & 15 | 0 : 0;
$0_1 = $3_1 + $2_1 | 0;
$7_1 = $6_1 + HEAP32[77532 >> 2] | 0;
$3_1 = $7_1 - $3_1 | 0;
HEAP32[($0_1 + 4 | 0) >> 2] = $3_1 | 1 | 0;
HEAP32[($1_1 + 4 | 0) >> 2] = $5_1 + $6_1 | 0;
HEAP32[77548 >> 2] = HEAP32[78008 >> 2];
HEAP32[77532 >> 2] = $3_1;
HEAP32[77544 >> 2] = $0_1;
HEAP32[(($2_1 + $7_1 | 0) + 4 | 0) >> 2] = 56;
break label$64;
}
if ($0_1 >>> 0 < HEAP32[77536 >> 2] >>> 0) {
HEAP32[77536 >> 2] = $0_1
}
$3_1 = $0_1 + $6_1 | 0;
$1_1 = 77968;
label$72 : {
label$73 : {
label$74 : {
label$75 : {
label$76 : {
label$77 : {
label$78 : while (1) {
if ((HEAP32[$1_1 >> 2] | 0) != ($3_1 | 0)) {
$1_1 = HEAP32[($1_1 + 8 | 0) >> 2];
if ($1_1) {
continue label$78
}
break label$77;
}
break label$78;
};
if (!(HEAPU8[($1_1 + 12 | 0) >> 0] & 8 | 0)) {
break label$76
}
}
$1_1 = 77968;
label$80 : while (1) {
$3_1 = HEAP32[$1_1 >> 2];
if ($3_1 >>> 0 <= $2_1 >>> 0) {
$3_1 = HEAP32[($1_1 + 4 | 0) >> 2] + $3_1 | 0;
if ($2_1 >>> 0 < $3_1 >>> 0) {
break label$75
}
}
$1_1 = HEAP32[($1_1 + 8 | 0) >> 2];
continue label$80;
};
}
HEAP32[$1_1 >> 2] = $0_1;
HEAP32[($1_1 + 4 | 0) >> 2] = $6_1 + HEAP32[($1_1 + 4 | 0) >> 2] | 0;
$7_1 = (($0_1 + 8 | 0) & 15 | 0 ? (-8 - $0_1 | 0) & 15 | 0 : 0) + $0_1 | 0;
HEAP32[($7_1 + 4 | 0) >> 2] = $4_1 | 3 | 0;
$6_1 = (($3_1 + 8 | 0) & 15 | 0 ? (-8 - $3_1 | 0) & 15 | 0 : 0) + $3_1 | 0;
$4_1 = $4_1 + $7_1 | 0;
$3_1 = $6_1 - $4_1 | 0;
if (($2_1 | 0) == ($6_1 | 0)) {
HEAP32[77544 >> 2] = $4_1;
$1_1 = $3_1 + HEAP32[77532 >> 2] | 0;
HEAP32[77532 >> 2] = $1_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
break label$73;
}
if ((HEAP32[77540 >> 2] | 0) == ($6_1 | 0)) {
HEAP32[77540 >> 2] = $4_1;
$1_1 = $3_1 + HEAP32[77528 >> 2] | 0;
HEAP32[77528 >> 2] = $1_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
HEAP32[($1_1 + $4_1 | 0) >> 2] = $1_1;
break label$73;
}
$1_1 = HEAP32[($6_1 + 4 | 0) >> 2];
if (($1_1 & 3 | 0 | 0) == (1 | 0)) {
$8_1 = $1_1 & -8 | 0;
label$85 : {
if ($1_1 >>> 0 <= 255 >>> 0) {
$2_1 = HEAP32[($6_1 + 8 | 0) >> 2];
$5_1 = $1_1 >>> 3 | 0;
$1_1 = HEAP32[($6_1 + 12 | 0) >> 2];
if (($1_1 | 0) == ($2_1 | 0)) {
(wasm2js_i32$0 = 77520, wasm2js_i32$1 = HEAP32[77520 >> 2] & __wasm_rotl_i32(-2, $5_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$85;
}
HEAP32[($1_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 12 | 0) >> 2] = $1_1;
break label$85;
}
$9_1 = HEAP32[($6_1 + 24 | 0) >> 2];
$0_1 = HEAP32[($6_1 + 12 | 0) >> 2];
label$88 : {
if (($0_1 | 0) != ($6_1 | 0)) {
$1_1 = HEAP32[($6_1 + 8 | 0) >> 2];
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 12 | 0) >> 2] = $0_1;
break label$88;
}
label$90 : {
$1_1 = $6_1 + 20 | 0;
$2_1 = HEAP32[$1_1 >> 2];
if ($2_1) {
break label$90
}
$1_1 = $6_1 + 16 | 0;
$2_1 = HEAP32[$1_1 >> 2];
if ($2_1) {
break label$90
}
$0_1 = 0;
break label$88;
}
label$91 : while (1) {
$5_1 = $1_1;
$0_1 = $2_1;
$1_1 = $2_1 + 20 | 0;
$2_1 = HEAP32[$1_1 >> 2];
if ($2_1) {
continue label$91
}
$1_1 = $0_1 + 16 | 0;
$2_1 = HEAP32[($0_1 + 16 | 0) >> 2];
if ($2_1) {
continue label$91
}
break label$91;
};
HEAP32[$5_1 >> 2] = 0;
}
if (!$9_1) {
break label$85
}
$2_1 = HEAP32[($6_1 + 28 | 0) >> 2];
$1_1 = ($2_1 << 2 | 0) + 77824 | 0;
label$92 : {
if ((HEAP32[$1_1 >> 2] | 0) == ($6_1 | 0)) {
HEAP32[$1_1 >> 2] = $0_1;
if ($0_1) {
break label$92
}
(wasm2js_i32$0 = 77524, wasm2js_i32$1 = HEAP32[77524 >> 2] & __wasm_rotl_i32(-2, $2_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$85;
}
HEAP32[((($6_1 | 0) == (HEAP32[($9_1 + 16 | 0) >> 2] | 0) ? 16 : 20) + $9_1 | 0) >> 2] = $0_1;
if (!$0_1) {
break label$85
}
}
HEAP32[($0_1 + 24 | 0) >> 2] = $9_1;
$1_1 = HEAP32[($6_1 + 16 | 0) >> 2];
if ($1_1) {
HEAP32[($0_1 + 16 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $0_1;
}
$1_1 = HEAP32[($6_1 + 20 | 0) >> 2];
if (!$1_1) {
break label$85
}
HEAP32[($0_1 + 20 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $0_1;
}
$6_1 = $6_1 + $8_1 | 0;
$3_1 = $3_1 + $8_1 | 0;
}
HEAP32[($6_1 + 4 | 0) >> 2] = HEAP32[($6_1 + 4 | 0) >> 2] & -2 | 0;
HEAP32[($3_1 + $4_1 | 0) >> 2] = $3_1;
HEAP32[($4_1 + 4 | 0) >> 2] = $3_1 | 1 | 0;
if ($3_1 >>> 0 <= 255 >>> 0) {
$2_1 = $3_1 >>> 3 | 0;
$1_1 = ($2_1 << 3 | 0) + 77560 | 0;
$3_1 = HEAP32[77520 >> 2];
$2_1 = 1 << $2_1 | 0;
label$96 : {
if (!($3_1 & $2_1 | 0)) {
HEAP32[77520 >> 2] = $2_1 | $3_1 | 0;
$2_1 = $1_1;
break label$96;
}
$2_1 = HEAP32[($1_1 + 8 | 0) >> 2];
}
HEAP32[($2_1 + 12 | 0) >> 2] = $4_1;
HEAP32[($1_1 + 8 | 0) >> 2] = $4_1;
HEAP32[($4_1 + 12 | 0) >> 2] = $1_1;
HEAP32[($4_1 + 8 | 0) >> 2] = $2_1;
break label$73;
}
$1_1 = 31;
if ($3_1 >>> 0 <= 16777215 >>> 0) {
$1_1 = $3_1 >>> 8 | 0;
$0_1 = $1_1;
$1_1 = (($1_1 + 1048320 | 0) >>> 16 | 0) & 8 | 0;
$2_1 = $0_1 << $1_1 | 0;
$0_1 = $2_1;
$2_1 = (($2_1 + 520192 | 0) >>> 16 | 0) & 4 | 0;
$0_1 = $0_1 << $2_1 | 0;
$5_1 = $0_1;
$0_1 = (($0_1 + 245760 | 0) >>> 16 | 0) & 2 | 0;
$1_1 = (($5_1 << $0_1 | 0) >>> 15 | 0) - ($0_1 | ($1_1 | $2_1 | 0) | 0) | 0;
$1_1 = ($1_1 << 1 | 0 | (($3_1 >>> ($1_1 + 21 | 0) | 0) & 1 | 0) | 0) + 28 | 0;
}
HEAP32[($4_1 + 28 | 0) >> 2] = $1_1;
HEAP32[($4_1 + 16 | 0) >> 2] = 0;
HEAP32[($4_1 + 20 | 0) >> 2] = 0;
$2_1 = ($1_1 << 2 | 0) + 77824 | 0;
$0_1 = HEAP32[77524 >> 2];
$5_1 = 1 << $1_1 | 0;
if (!($0_1 & $5_1 | 0)) {
HEAP32[$2_1 >> 2] = $4_1;
HEAP32[77524 >> 2] = $0_1 | $5_1 | 0;
HEAP32[($4_1 + 24 | 0) >> 2] = $2_1;
HEAP32[($4_1 + 8 | 0) >> 2] = $4_1;
HEAP32[($4_1 + 12 | 0) >> 2] = $4_1;
break label$73;
}
$1_1 = $3_1 << (($1_1 | 0) == (31 | 0) ? 0 : 25 - ($1_1 >>> 1 | 0) | 0) | 0;
$0_1 = HEAP32[$2_1 >> 2];
label$100 : while (1) {
$2_1 = $0_1;
if (($3_1 | 0) == (HEAP32[($2_1 + 4 | 0) >> 2] & -8 | 0 | 0)) {
break label$74
}
$0_1 = $1_1 >>> 29 | 0;
$1_1 = $1_1 << 1 | 0;
$5_1 = (($0_1 & 4 | 0) + $2_1 | 0) + 16 | 0;
$0_1 = HEAP32[$5_1 >> 2];
if ($0_1) {
continue label$100
}
break label$100;
};
HEAP32[$5_1 >> 2] = $4_1;
HEAP32[($4_1 + 24 | 0) >> 2] = $2_1;
HEAP32[($4_1 + 12 | 0) >> 2] = $4_1;
HEAP32[($4_1 + 8 | 0) >> 2] = $4_1;
break label$73;
}
$1_1 = ($0_1 + 8 | 0) & 15 | 0 ? (-8 - $0_1 | 0) & 15 | 0 : 0;
$7_1 = $1_1 + $0_1 | 0;
$5_1 = $6_1 - 56 | 0;
$1_1 = $5_1 - $1_1 | 0;
HEAP32[($7_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
HEAP32[(($0_1 + $5_1 | 0) + 4 | 0) >> 2] = 56;
$5_1 = ((($3_1 - 55 | 0) & 15 | 0 ? (55 - $3_1 | 0) & 15 | 0 : 0) + $3_1 | 0) - 63 | 0;
$5_1 = ($2_1 + 16 | 0) >>> 0 > $5_1 >>> 0 ? $2_1 : $5_1;
HEAP32[($5_1 + 4 | 0) >> 2] = 35;
HEAP32[77548 >> 2] = HEAP32[78008 >> 2];
HEAP32[77532 >> 2] = $1_1;
HEAP32[77544 >> 2] = $7_1;
$7_1 = 77976;
$1_1 = HEAP32[$7_1 >> 2];
$7_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$10_1 = $5_1 + 16 | 0;
HEAP32[$10_1 >> 2] = $1_1;
HEAP32[($10_1 + 4 | 0) >> 2] = $7_1;
$7_1 = 77968;
$1_1 = HEAP32[$7_1 >> 2];
$10_1 = HEAP32[($7_1 + 4 | 0) >> 2];
HEAP32[($5_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($5_1 + 12 | 0) >> 2] = $10_1;
HEAP32[77976 >> 2] = $5_1 + 8 | 0;
HEAP32[77972 >> 2] = $6_1;
HEAP32[77968 >> 2] = $0_1;
HEAP32[77980 >> 2] = 0;
$1_1 = $5_1 + 36 | 0;
label$101 : while (1) {
HEAP32[$1_1 >> 2] = 7;
$1_1 = $1_1 + 4 | 0;
if ($1_1 >>> 0 < $3_1 >>> 0) {
continue label$101
}
break label$101;
};
if (($2_1 | 0) == ($5_1 | 0)) {
break label$64
}
HEAP32[($5_1 + 4 | 0) >> 2] = HEAP32[($5_1 + 4 | 0) >> 2] & -2 | 0;
$6_1 = $5_1 - $2_1 | 0;
HEAP32[$5_1 >> 2] = $6_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $6_1 | 1 | 0;
if ($6_1 >>> 0 <= 255 >>> 0) {
$3_1 = $6_1 >>> 3 | 0;
$1_1 = ($3_1 << 3 | 0) + 77560 | 0;
$0_1 = HEAP32[77520 >> 2];
$3_1 = 1 << $3_1 | 0;
label$103 : {
if (!($0_1 & $3_1 | 0)) {
HEAP32[77520 >> 2] = $0_1 | $3_1 | 0;
$3_1 = $1_1;
break label$103;
}
$3_1 = HEAP32[($1_1 + 8 | 0) >> 2];
}
HEAP32[($3_1 + 12 | 0) >> 2] = $2_1;
HEAP32[($1_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 12 | 0) >> 2] = $1_1;
HEAP32[($2_1 + 8 | 0) >> 2] = $3_1;
break label$64;
}
$1_1 = 31;
HEAP32[($2_1 + 16 | 0) >> 2] = 0;
HEAP32[($2_1 + 20 | 0) >> 2] = 0;
if ($6_1 >>> 0 <= 16777215 >>> 0) {
$1_1 = $6_1 >>> 8 | 0;
$0_1 = $1_1;
$1_1 = (($1_1 + 1048320 | 0) >>> 16 | 0) & 8 | 0;
$3_1 = $0_1 << $1_1 | 0;
$0_1 = $3_1;
$3_1 = (($3_1 + 520192 | 0) >>> 16 | 0) & 4 | 0;
$0_1 = $0_1 << $3_1 | 0;
$5_1 = $0_1;
$0_1 = (($0_1 + 245760 | 0) >>> 16 | 0) & 2 | 0;
$1_1 = (($5_1 << $0_1 | 0) >>> 15 | 0) - ($0_1 | ($1_1 | $3_1 | 0) | 0) | 0;
$1_1 = ($1_1 << 1 | 0 | (($6_1 >>> ($1_1 + 21 | 0) | 0) & 1 | 0) | 0) + 28 | 0;
}
HEAP32[($2_1 + 28 | 0) >> 2] = $1_1;
$3_1 = ($1_1 << 2 | 0) + 77824 | 0;
$0_1 = HEAP32[77524 >> 2];
$5_1 = 1 << $1_1 | 0;
if (!($0_1 & $5_1 | 0)) {
HEAP32[$3_1 >> 2] = $2_1;
HEAP32[77524 >> 2] = $0_1 | $5_1 | 0;
HEAP32[($2_1 + 24 | 0) >> 2] = $3_1;
HEAP32[($2_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 12 | 0) >> 2] = $2_1;
break label$64;
}
$1_1 = $6_1 << (($1_1 | 0) == (31 | 0) ? 0 : 25 - ($1_1 >>> 1 | 0) | 0) | 0;
$0_1 = HEAP32[$3_1 >> 2];
label$107 : while (1) {
$3_1 = $0_1;
if (($6_1 | 0) == (HEAP32[($0_1 + 4 | 0) >> 2] & -8 | 0 | 0)) {
break label$72
}
$0_1 = $1_1 >>> 29 | 0;
$1_1 = $1_1 << 1 | 0;
$5_1 = (($0_1 & 4 | 0) + $3_1 | 0) + 16 | 0;
$0_1 = HEAP32[$5_1 >> 2];
if ($0_1) {
continue label$107
}
break label$107;
};
HEAP32[$5_1 >> 2] = $2_1;
HEAP32[($2_1 + 24 | 0) >> 2] = $3_1;
HEAP32[($2_1 + 12 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 8 | 0) >> 2] = $2_1;
break label$64;
}
$1_1 = HEAP32[($2_1 + 8 | 0) >> 2];
HEAP32[($1_1 + 12 | 0) >> 2] = $4_1;
HEAP32[($2_1 + 8 | 0) >> 2] = $4_1;
HEAP32[($4_1 + 24 | 0) >> 2] = 0;
HEAP32[($4_1 + 12 | 0) >> 2] = $2_1;
HEAP32[($4_1 + 8 | 0) >> 2] = $1_1;
}
$1_1 = $7_1 + 8 | 0;
break label$4;
}
$1_1 = HEAP32[($3_1 + 8 | 0) >> 2];
HEAP32[($1_1 + 12 | 0) >> 2] = $2_1;
HEAP32[($3_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 24 | 0) >> 2] = 0;
HEAP32[($2_1 + 12 | 0) >> 2] = $3_1;
HEAP32[($2_1 + 8 | 0) >> 2] = $1_1;
}
$1_1 = HEAP32[77532 >> 2];
if ($4_1 >>> 0 >= $1_1 >>> 0) {
break label$7
}
$2_1 = HEAP32[77544 >> 2];
$3_1 = $4_1 + $2_1 | 0;
$1_1 = $1_1 - $4_1 | 0;
HEAP32[($3_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
HEAP32[77532 >> 2] = $1_1;
HEAP32[77544 >> 2] = $3_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $4_1 | 3 | 0;
$1_1 = $2_1 + 8 | 0;
break label$4;
}
$1_1 = 0;
HEAP32[78016 >> 2] = 48;
break label$4;
}
label$108 : {
if (!$7_1) {
break label$108
}
$3_1 = HEAP32[($5_1 + 28 | 0) >> 2];
$1_1 = ($3_1 << 2 | 0) + 77824 | 0;
label$109 : {
if (($5_1 | 0) == (HEAP32[$1_1 >> 2] | 0)) {
HEAP32[$1_1 >> 2] = $0_1;
if ($0_1) {
break label$109
}
$8_1 = __wasm_rotl_i32(-2, $3_1) & $8_1 | 0;
HEAP32[77524 >> 2] = $8_1;
break label$108;
}
HEAP32[((($5_1 | 0) == (HEAP32[($7_1 + 16 | 0) >> 2] | 0) ? 16 : 20) + $7_1 | 0) >> 2] = $0_1;
if (!$0_1) {
break label$108
}
}
HEAP32[($0_1 + 24 | 0) >> 2] = $7_1;
$1_1 = HEAP32[($5_1 + 16 | 0) >> 2];
if ($1_1) {
HEAP32[($0_1 + 16 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $0_1;
}
$1_1 = HEAP32[($5_1 + 20 | 0) >> 2];
if (!$1_1) {
break label$108
}
HEAP32[($0_1 + 20 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $0_1;
}
label$112 : {
if ($2_1 >>> 0 <= 15 >>> 0) {
$1_1 = $2_1 + $4_1 | 0;
HEAP32[($5_1 + 4 | 0) >> 2] = $1_1 | 3 | 0;
$1_1 = $1_1 + $5_1 | 0;
HEAP32[($1_1 + 4 | 0) >> 2] = HEAP32[($1_1 + 4 | 0) >> 2] | 1 | 0;
break label$112;
}
$0_1 = $4_1 + $5_1 | 0;
HEAP32[($0_1 + 4 | 0) >> 2] = $2_1 | 1 | 0;
HEAP32[($5_1 + 4 | 0) >> 2] = $4_1 | 3 | 0;
HEAP32[($0_1 + $2_1 | 0) >> 2] = $2_1;
if ($2_1 >>> 0 <= 255 >>> 0) {
$2_1 = $2_1 >>> 3 | 0;
$1_1 = ($2_1 << 3 | 0) + 77560 | 0;
$3_1 = HEAP32[77520 >> 2];
$2_1 = 1 << $2_1 | 0;
label$115 : {
if (!($3_1 & $2_1 | 0)) {
HEAP32[77520 >> 2] = $2_1 | $3_1 | 0;
$2_1 = $1_1;
break label$115;
}
$2_1 = HEAP32[($1_1 + 8 | 0) >> 2];
}
HEAP32[($2_1 + 12 | 0) >> 2] = $0_1;
HEAP32[($1_1 + 8 | 0) >> 2] = $0_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $1_1;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
break label$112;
}
$1_1 = 31;
if ($2_1 >>> 0 <= 16777215 >>> 0) {
$1_1 = $2_1 >>> 8 | 0;
$3_1 = $1_1;
$1_1 = (($1_1 + 1048320 | 0) >>> 16 | 0) & 8 | 0;
$3_1 = $3_1 << $1_1 | 0;
$4_1 = $3_1;
$3_1 = (($3_1 + 520192 | 0) >>> 16 | 0) & 4 | 0;
$4_1 = $4_1 << $3_1 | 0;
$6_1 = $4_1;
$4_1 = (($4_1 + 245760 | 0) >>> 16 | 0) & 2 | 0;
$1_1 = (($6_1 << $4_1 | 0) >>> 15 | 0) - ($4_1 | ($1_1 | $3_1 | 0) | 0) | 0;
$1_1 = ($1_1 << 1 | 0 | (($2_1 >>> ($1_1 + 21 | 0) | 0) & 1 | 0) | 0) + 28 | 0;
}
HEAP32[($0_1 + 28 | 0) >> 2] = $1_1;
HEAP32[($0_1 + 16 | 0) >> 2] = 0;
HEAP32[($0_1 + 20 | 0) >> 2] = 0;
$3_1 = ($1_1 << 2 | 0) + 77824 | 0;
$4_1 = 1 << $1_1 | 0;
if (!($4_1 & $8_1 | 0)) {
HEAP32[$3_1 >> 2] = $0_1;
HEAP32[77524 >> 2] = $4_1 | $8_1 | 0;
HEAP32[($0_1 + 24 | 0) >> 2] = $3_1;
HEAP32[($0_1 + 8 | 0) >> 2] = $0_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $0_1;
break label$112;
}
$1_1 = $2_1 << (($1_1 | 0) == (31 | 0) ? 0 : 25 - ($1_1 >>> 1 | 0) | 0) | 0;
$4_1 = HEAP32[$3_1 >> 2];
label$119 : {
label$120 : while (1) {
$3_1 = $4_1;
if (($2_1 | 0) == (HEAP32[($3_1 + 4 | 0) >> 2] & -8 | 0 | 0)) {
break label$119
}
$4_1 = $1_1 >>> 29 | 0;
$1_1 = $1_1 << 1 | 0;
$6_1 = (($4_1 & 4 | 0) + $3_1 | 0) + 16 | 0;
$4_1 = HEAP32[$6_1 >> 2];
if ($4_1) {
continue label$120
}
break label$120;
};
HEAP32[$6_1 >> 2] = $0_1;
HEAP32[($0_1 + 24 | 0) >> 2] = $3_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $0_1;
HEAP32[($0_1 + 8 | 0) >> 2] = $0_1;
break label$112;
}
$1_1 = HEAP32[($3_1 + 8 | 0) >> 2];
HEAP32[($1_1 + 12 | 0) >> 2] = $0_1;
HEAP32[($3_1 + 8 | 0) >> 2] = $0_1;
HEAP32[($0_1 + 24 | 0) >> 2] = 0;
HEAP32[($0_1 + 12 | 0) >> 2] = $3_1;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
}
$1_1 = $5_1 + 8 | 0;
break label$4;
}
label$121 : {
if (!$10_1) {
break label$121
}
$3_1 = HEAP32[($0_1 + 28 | 0) >> 2];
$1_1 = ($3_1 << 2 | 0) + 77824 | 0;
label$122 : {
if (($0_1 | 0) == (HEAP32[$1_1 >> 2] | 0)) {
HEAP32[$1_1 >> 2] = $5_1;
if ($5_1) {
break label$122
}
(wasm2js_i32$0 = 77524, wasm2js_i32$1 = __wasm_rotl_i32(-2, $3_1) & $9_1 | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$121;
}
HEAP32[((($0_1 | 0) == (HEAP32[($10_1 + 16 | 0) >> 2] | 0) ? 16 : 20) + $10_1 | 0) >> 2] = $5_1;
if (!$5_1) {
break label$121
}
}
HEAP32[($5_1 + 24 | 0) >> 2] = $10_1;
$1_1 = HEAP32[($0_1 + 16 | 0) >> 2];
if ($1_1) {
HEAP32[($5_1 + 16 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $5_1;
}
$1_1 = HEAP32[($0_1 + 20 | 0) >> 2];
if (!$1_1) {
break label$121
}
HEAP32[($5_1 + 20 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $5_1;
}
label$125 : {
if ($2_1 >>> 0 <= 15 >>> 0) {
$1_1 = $2_1 + $4_1 | 0;
HEAP32[($0_1 + 4 | 0) >> 2] = $1_1 | 3 | 0;
$1_1 = $0_1 + $1_1 | 0;
HEAP32[($1_1 + 4 | 0) >> 2] = HEAP32[($1_1 + 4 | 0) >> 2] | 1 | 0;
break label$125;
}
$3_1 = $0_1 + $4_1 | 0;
HEAP32[($3_1 + 4 | 0) >> 2] = $2_1 | 1 | 0;
HEAP32[($0_1 + 4 | 0) >> 2] = $4_1 | 3 | 0;
HEAP32[($2_1 + $3_1 | 0) >> 2] = $2_1;
if ($8_1) {
$5_1 = $8_1 >>> 3 | 0;
$4_1 = ($5_1 << 3 | 0) + 77560 | 0;
$1_1 = HEAP32[77540 >> 2];
$5_1 = 1 << $5_1 | 0;
label$128 : {
if (!($6_1 & $5_1 | 0)) {
HEAP32[77520 >> 2] = $5_1 | $6_1 | 0;
$5_1 = $4_1;
break label$128;
}
$5_1 = HEAP32[($4_1 + 8 | 0) >> 2];
}
HEAP32[($5_1 + 12 | 0) >> 2] = $1_1;
HEAP32[($4_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 12 | 0) >> 2] = $4_1;
HEAP32[($1_1 + 8 | 0) >> 2] = $5_1;
}
HEAP32[77540 >> 2] = $3_1;
HEAP32[77528 >> 2] = $2_1;
}
$1_1 = $0_1 + 8 | 0;
}
global$0 = $11_1 + 16 | 0;
return $1_1;
}

function $53($0_1) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
label$1 : {
if (!$0_1) {
break label$1
}
$2_1 = $0_1 - 8 | 0;
$1_1 = HEAP32[($0_1 - 4 | 0) >> 2];
$0_1 = $1_1 & -8 | 0;
$5_1 = $2_1 + $0_1 | 0;
label$2 : {
if ($1_1 & 1 | 0) {
break label$2
}
if (!($1_1 & 3 | 0)) {
break label$1
}
$1_1 = HEAP32[$2_1 >> 2];
$2_1 = $2_1 - $1_1 | 0;
if ($2_1 >>> 0 < HEAP32[77536 >> 2] >>> 0) {
break label$1
}
$0_1 = $0_1 + $1_1 | 0;
if ((HEAP32[77540 >> 2] | 0) != ($2_1 | 0)) {
if ($1_1 >>> 0 <= 255 >>> 0) {
$3_1 = HEAP32[($2_1 + 8 | 0) >> 2];
$6_1 = $1_1 >>> 3 | 0;
$1_1 = HEAP32[($2_1 + 12 | 0) >> 2];
if (($1_1 | 0) == ($3_1 | 0)) {
(wasm2js_i32$0 = 77520, wasm2js_i32$1 = HEAP32[77520 >> 2] & __wasm_rotl_i32(-2, $6_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$2;
}
HEAP32[($1_1 + 8 | 0) >> 2] = $3_1;
HEAP32[($3_1 + 12 | 0) >> 2] = $1_1;
break label$2;
}
$7_1 = HEAP32[($2_1 + 24 | 0) >> 2];
$4_1 = HEAP32[($2_1 + 12 | 0) >> 2];
label$6 : {
if (($4_1 | 0) != ($2_1 | 0)) {
$1_1 = HEAP32[($2_1 + 8 | 0) >> 2];
HEAP32[($4_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 12 | 0) >> 2] = $4_1;
break label$6;
}
label$8 : {
$1_1 = $2_1 + 20 | 0;
$3_1 = HEAP32[$1_1 >> 2];
if ($3_1) {
break label$8
}
$1_1 = $2_1 + 16 | 0;
$3_1 = HEAP32[$1_1 >> 2];
if ($3_1) {
break label$8
}
$4_1 = 0;
break label$6;
}
label$9 : while (1) {
$6_1 = $1_1;
$4_1 = $3_1;
$1_1 = $4_1 + 20 | 0;
$3_1 = HEAP32[$1_1 >> 2];
if ($3_1) {
continue label$9
}
$1_1 = $4_1 + 16 | 0;
$3_1 = HEAP32[($4_1 + 16 | 0) >> 2];
if ($3_1) {
continue label$9
}
break label$9;
};
HEAP32[$6_1 >> 2] = 0;
}
if (!$7_1) {
break label$2
}
$3_1 = HEAP32[($2_1 + 28 | 0) >> 2];
$1_1 = ($3_1 << 2 | 0) + 77824 | 0;
label$10 : {
if ((HEAP32[$1_1 >> 2] | 0) == ($2_1 | 0)) {
HEAP32[$1_1 >> 2] = $4_1;
if ($4_1) {
break label$10
}
(wasm2js_i32$0 = 77524, wasm2js_i32$1 = HEAP32[77524 >> 2] & __wasm_rotl_i32(-2, $3_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$2;
}
HEAP32[((($2_1 | 0) == (HEAP32[($7_1 + 16 | 0) >> 2] | 0) ? 16 : 20) + $7_1 | 0) >> 2] = $4_1;
if (!$4_1) {
break label$2
}
}
HEAP32[($4_1 + 24 | 0) >> 2] = $7_1;
$1_1 = HEAP32[($2_1 + 16 | 0) >> 2];
if ($1_1) {
HEAP32[($4_1 + 16 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $4_1;
}
$1_1 = HEAP32[($2_1 + 20 | 0) >> 2];
if (!$1_1) {
break label$2
}
HEAP32[($4_1 + 20 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $4_1;
break label$2;
}
$1_1 = HEAP32[($5_1 + 4 | 0) >> 2];
if (($1_1 & 3 | 0 | 0) != (3 | 0)) {
break label$2
}
HEAP32[($5_1 + 4 | 0) >> 2] = $1_1 & -2 | 0;
HEAP32[77528 >> 2] = $0_1;
HEAP32[($0_1 + $2_1 | 0) >> 2] = $0_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $0_1 | 1 | 0;
return;
}
if ($2_1 >>> 0 >= $5_1 >>> 0) {
break label$1
}
$1_1 = HEAP32[($5_1 + 4 | 0) >> 2];
if (!($1_1 & 1 | 0)) {
break label$1
}
label$13 : {
if (!($1_1 & 2 | 0)) {
if ((HEAP32[77544 >> 2] | 0) == ($5_1 | 0)) {
HEAP32[77544 >> 2] = $2_1;
$0_1 = $0_1 + HEAP32[77532 >> 2] | 0;
HEAP32[77532 >> 2] = $0_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $0_1 | 1 | 0;
if ((HEAP32[77540 >> 2] | 0) != ($2_1 | 0)) {
break label$1
}
HEAP32[77528 >> 2] = 0;
HEAP32[77540 >> 2] = 0;
return;
}
if ((HEAP32[77540 >> 2] | 0) == ($5_1 | 0)) {
HEAP32[77540 >> 2] = $2_1;
$0_1 = $0_1 + HEAP32[77528 >> 2] | 0;
HEAP32[77528 >> 2] = $0_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $0_1 | 1 | 0;
HEAP32[($0_1 + $2_1 | 0) >> 2] = $0_1;
return;
}
$0_1 = $0_1 + ($1_1 & -8 | 0) | 0;
label$17 : {
if ($1_1 >>> 0 <= 255 >>> 0) {
$3_1 = HEAP32[($5_1 + 8 | 0) >> 2];
$6_1 = $1_1 >>> 3 | 0;
$1_1 = HEAP32[($5_1 + 12 | 0) >> 2];
if (($1_1 | 0) == ($3_1 | 0)) {
(wasm2js_i32$0 = 77520, wasm2js_i32$1 = HEAP32[77520 >> 2] & __wasm_rotl_i32(-2, $6_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$17;
}
HEAP32[($1_1 + 8 | 0) >> 2] = $3_1;
HEAP32[($3_1 + 12 | 0) >> 2] = $1_1;
break label$17;
}
$7_1 = HEAP32[($5_1 + 24 | 0) >> 2];
$4_1 = HEAP32[($5_1 + 12 | 0) >> 2];
label$20 : {
if (($4_1 | 0) != ($5_1 | 0)) {
$1_1 = HEAP32[($5_1 + 8 | 0) >> 2];
HEAP32[($4_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 12 | 0) >> 2] = $4_1;
break label$20;
}
label$22 : {
$1_1 = $5_1 + 20 | 0;
$3_1 = HEAP32[$1_1 >> 2];
if ($3_1) {
break label$22
}
$1_1 = $5_1 + 16 | 0;
$3_1 = HEAP32[$1_1 >> 2];
if ($3_1) {
break label$22
}
$4_1 = 0;
break label$20;
}
label$23 : while (1) {
$6_1 = $1_1;
$4_1 = $3_1;
$1_1 = $4_1 + 20 | 0;
$3_1 = HEAP32[$1_1 >> 2];
if ($3_1) {
continue label$23
}
$1_1 = $4_1 + 16 | 0;
$3_1 = HEAP32[($4_1 + 16 | 0) >> 2];
if ($3_1) {
continue label$23
}
break label$23;
};
HEAP32[$6_1 >> 2] = 0;
}
if (!$7_1) {
break label$17
}
$3_1 = HEAP32[($5_1 + 28 | 0) >> 2];
$1_1 = ($3_1 << 2 | 0) + 77824 | 0;
label$24 : {
if ((HEAP32[$1_1 >> 2] | 0) == ($5_1 | 0)) {
HEAP32[$1_1 >> 2] = $4_1;
if ($4_1) {
break label$24
}
(wasm2js_i32$0 = 77524, wasm2js_i32$1 = HEAP32[77524 >> 2] & __wasm_rotl_i32(-2, $3_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$17;
}
HEAP32[((($5_1 | 0) == (HEAP32[($7_1 + 16 | 0) >> 2] | 0) ? 16 : 20) + $7_1 | 0) >> 2] = $4_1;
if (!$4_1) {
break label$17
}
}
HEAP32[($4_1 + 24 | 0) >> 2] = $7_1;
$1_1 = HEAP32[($5_1 + 16 | 0) >> 2];
if ($1_1) {
HEAP32[($4_1 + 16 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $4_1;
}
$1_1 = HEAP32[($5_1 + 20 | 0) >> 2];
if (!$1_1) {
break label$17
}
HEAP32[($4_1 + 20 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $4_1;
}
HEAP32[($0_1 + $2_1 | 0) >> 2] = $0_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $0_1 | 1 | 0;
if ((HEAP32[77540 >> 2] | 0) != ($2_1 | 0)) {
break label$13
}
HEAP32[77528 >> 2] = $0_1;
return;
}
HEAP32[($5_1 + 4 | 0) >> 2] = $1_1 & -2 | 0;
HEAP32[($0_1 + $2_1 | 0) >> 2] = $0_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $0_1 | 1 | 0;
}
if ($0_1 >>> 0 <= 255 >>> 0) {
$1_1 = $0_1 >>> 3 | 0;
$0_1 = ($1_1 << 3 | 0) + 77560 | 0;
$3_1 = HEAP32[77520 >> 2];
$1_1 = 1 << $1_1 | 0;
label$28 : {
if (!($3_1 & $1_1 | 0)) {
HEAP32[77520 >> 2] = $1_1 | $3_1 | 0;
$1_1 = $0_1;
break label$28;
}
$1_1 = HEAP32[($0_1 + 8 | 0) >> 2];
}
HEAP32[($1_1 + 12 | 0) >> 2] = $2_1;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 12 | 0) >> 2] = $0_1;
HEAP32[($2_1 + 8 | 0) >> 2] = $1_1;
return;
}
$1_1 = 31;
HEAP32[($2_1 + 16 | 0) >> 2] = 0;
HEAP32[($2_1 + 20 | 0) >> 2] = 0;
if ($0_1 >>> 0 <= 16777215 >>> 0) {
$1_1 = $0_1 >>> 8 | 0;
$3_1 = $1_1;
$1_1 = (($1_1 + 1048320 | 0) >>> 16 | 0) & 8 | 0;
$3_1 = $3_1 << $1_1 | 0;
$4_1 = $3_1;
$3_1 = (($3_1 + 520192 | 0) >>> 16 | 0) & 4 | 0;
$4_1 = $4_1 << $3_1 | 0;
$6_1 = $4_1;
$4_1 = (($4_1 + 245760 | 0) >>> 16 | 0) & 2 | 0;
$1_1 = (($6_1 << $4_1 | 0) >>> 15 | 0) - ($4_1 | ($1_1 | $3_1 | 0) | 0) | 0;
$1_1 = ($1_1 << 1 | 0 | (($0_1 >>> ($1_1 + 21 | 0) | 0) & 1 | 0) | 0) + 28 | 0;
}
HEAP32[($2_1 + 28 | 0) >> 2] = $1_1;
$3_1 = ($1_1 << 2 | 0) + 77824 | 0;
$4_1 = HEAP32[77524 >> 2];
$5_1 = 1 << $1_1 | 0;
label$31 : {
if (!($4_1 & $5_1 | 0)) {
HEAP32[$3_1 >> 2] = $2_1;
HEAP32[77524 >> 2] = $4_1 | $5_1 | 0;
HEAP32[($2_1 + 24 | 0) >> 2] = $3_1;
HEAP32[($2_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 12 | 0) >> 2] = $2_1;
break label$31;
}
$1_1 = $0_1 << (($1_1 | 0) == (31 | 0) ? 0 : 25 - ($1_1 >>> 1 | 0) | 0) | 0;
$4_1 = HEAP32[$3_1 >> 2];
label$33 : {
label$34 : while (1) {
$3_1 = $4_1;
if (($0_1 | 0) == (HEAP32[($4_1 + 4 | 0) >> 2] & -8 | 0 | 0)) {
break label$33
}
$4_1 = $1_1 >>> 29 | 0;
$1_1 = $1_1 << 1 | 0;
$5_1 = (($4_1 & 4 | 0) + $3_1 | 0) + 16 | 0;
$4_1 = HEAP32[$5_1 >> 2];
if ($4_1) {
continue label$34
}
break label$34;
};
HEAP32[$5_1 >> 2] = $2_1;
HEAP32[($2_1 + 24 | 0) >> 2] = $3_1;
HEAP32[($2_1 + 12 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 8 | 0) >> 2] = $2_1;
break label$31;
}
$0_1 = HEAP32[($3_1 + 8 | 0) >> 2];
HEAP32[($0_1 + 12 | 0) >> 2] = $2_1;
HEAP32[($3_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 24 | 0) >> 2] = 0;
HEAP32[($2_1 + 12 | 0) >> 2] = $3_1;
HEAP32[($2_1 + 8 | 0) >> 2] = $0_1;
}
$2_1 = HEAP32[77552 >> 2] - 1 | 0;
HEAP32[77552 >> 2] = $2_1 ? $2_1 : -1;
}
}

function $54($0_1) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0;
$2_1 = 0;
$3_1 = 32;
$1_1 = $3_1 & 31 | 0;
if ($3_1 >>> 0 >= 32 >>> 0) {
$1_1 = $2_1 >>> $1_1 | 0
} else {
$1_1 = (((1 << $1_1 | 0) - 1 | 0) & $2_1 | 0) << (32 - $1_1 | 0) | 0 | ($0_1 >>> $1_1 | 0) | 0
}
$1_1 = ($0_1 | 1 | 0) >>> 0 < 65536 >>> 0 ? $0_1 : $1_1 ? -1 : $0_1;
$0_1 = $52($1_1);
label$1 : {
if (!$0_1) {
break label$1
}
if (!(HEAPU8[($0_1 - 4 | 0) >> 0] & 3 | 0)) {
break label$1
}
$63($0_1, 0, $1_1);
}
return $0_1;
}

function $55($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
if (!$0_1) {
return $52($1_1)
}
if ($1_1 >>> 0 >= -64 >>> 0) {
HEAP32[78016 >> 2] = 48;
return 0;
}
$3_1 = $1_1 >>> 0 < 11 >>> 0 ? 16 : ($1_1 + 19 | 0) & -16 | 0;
$7_1 = $0_1 - 4 | 0;
$8_1 = HEAP32[$7_1 >> 2];
$2_1 = $8_1 & -8 | 0;
label$3 : {
label$4 : {
if (!($8_1 & 3 | 0)) {
if ($3_1 >>> 0 < 256 >>> 0) {
break label$4
}
if (($3_1 | 4 | 0) >>> 0 > $2_1 >>> 0) {
break label$4
}
if (($2_1 - $3_1 | 0) >>> 0 <= (HEAP32[78e3 >> 2] << 1 | 0) >>> 0) {
break label$3
}
break label$4;
}
$6_1 = $0_1 - 8 | 0;
$5_1 = $2_1 + $6_1 | 0;
if ($2_1 >>> 0 >= $3_1 >>> 0) {
$1_1 = $2_1 - $3_1 | 0;
if ($1_1 >>> 0 < 16 >>> 0) {
break label$3
}
HEAP32[$7_1 >> 2] = $8_1 & 1 | 0 | $3_1 | 0 | 2 | 0;
$3_1 = $3_1 + $6_1 | 0;
HEAP32[($3_1 + 4 | 0) >> 2] = $1_1 | 3 | 0;
HEAP32[($5_1 + 4 | 0) >> 2] = HEAP32[($5_1 + 4 | 0) >> 2] | 1 | 0;
$56($3_1, $1_1);
return $0_1;
}
if ((HEAP32[77544 >> 2] | 0) == ($5_1 | 0)) {
$2_1 = $2_1 + HEAP32[77532 >> 2] | 0;
if ($3_1 >>> 0 >= $2_1 >>> 0) {
break label$4
}
HEAP32[$7_1 >> 2] = $8_1 & 1 | 0 | $3_1 | 0 | 2 | 0;
$1_1 = $3_1 + $6_1 | 0;
HEAP32[77544 >> 2] = $1_1;
$3_1 = $2_1 - $3_1 | 0;
HEAP32[77532 >> 2] = $3_1;
HEAP32[($1_1 + 4 | 0) >> 2] = $3_1 | 1 | 0;
return $0_1;
}
if ((HEAP32[77540 >> 2] | 0) == ($5_1 | 0)) {
$2_1 = $2_1 + HEAP32[77528 >> 2] | 0;
if ($3_1 >>> 0 > $2_1 >>> 0) {
break label$4
}
$1_1 = $2_1 - $3_1 | 0;
label$9 : {
if ($1_1 >>> 0 >= 16 >>> 0) {
HEAP32[$7_1 >> 2] = $8_1 & 1 | 0 | $3_1 | 0 | 2 | 0;
$3_1 = $3_1 + $6_1 | 0;
HEAP32[($3_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
$2_1 = $2_1 + $6_1 | 0;
HEAP32[$2_1 >> 2] = $1_1;
HEAP32[($2_1 + 4 | 0) >> 2] = HEAP32[($2_1 + 4 | 0) >> 2] & -2 | 0;
break label$9;
}
HEAP32[$7_1 >> 2] = $2_1 | ($8_1 & 1 | 0) | 0 | 2 | 0;
$1_1 = $2_1 + $6_1 | 0;
HEAP32[($1_1 + 4 | 0) >> 2] = HEAP32[($1_1 + 4 | 0) >> 2] | 1 | 0;
$1_1 = 0;
$3_1 = 0;
}
HEAP32[77540 >> 2] = $3_1;
HEAP32[77528 >> 2] = $1_1;
return $0_1;
}
$4_1 = HEAP32[($5_1 + 4 | 0) >> 2];
if ($4_1 & 2 | 0) {
break label$4
}
$9_1 = $2_1 + ($4_1 & -8 | 0) | 0;
if ($3_1 >>> 0 > $9_1 >>> 0) {
break label$4
}
$12_1 = $9_1 - $3_1 | 0;
label$11 : {
if ($4_1 >>> 0 <= 255 >>> 0) {
$1_1 = HEAP32[($5_1 + 8 | 0) >> 2];
$10_1 = $4_1 >>> 3 | 0;
$2_1 = HEAP32[($5_1 + 12 | 0) >> 2];
if (($2_1 | 0) == ($1_1 | 0)) {
(wasm2js_i32$0 = 77520, wasm2js_i32$1 = HEAP32[77520 >> 2] & __wasm_rotl_i32(-2, $10_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$11;
}
HEAP32[($2_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 12 | 0) >> 2] = $2_1;
break label$11;
}
$11_1 = HEAP32[($5_1 + 24 | 0) >> 2];
$4_1 = HEAP32[($5_1 + 12 | 0) >> 2];
label$14 : {
if (($4_1 | 0) != ($5_1 | 0)) {
$1_1 = HEAP32[($5_1 + 8 | 0) >> 2];
HEAP32[($4_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 12 | 0) >> 2] = $4_1;
break label$14;
}
label$16 : {
$1_1 = $5_1 + 20 | 0;
$2_1 = HEAP32[$1_1 >> 2];
if ($2_1) {
break label$16
}
$1_1 = $5_1 + 16 | 0;
$2_1 = HEAP32[$1_1 >> 2];
if ($2_1) {
break label$16
}
$4_1 = 0;
break label$14;
}
label$17 : while (1) {
$10_1 = $1_1;
$4_1 = $2_1;
$1_1 = $2_1 + 20 | 0;
$2_1 = HEAP32[$1_1 >> 2];
if ($2_1) {
continue label$17
}
$1_1 = $4_1 + 16 | 0;
$2_1 = HEAP32[($4_1 + 16 | 0) >> 2];
if ($2_1) {
continue label$17
}
break label$17;
};
HEAP32[$10_1 >> 2] = 0;
}
if (!$11_1) {
break label$11
}
$2_1 = HEAP32[($5_1 + 28 | 0) >> 2];
$1_1 = ($2_1 << 2 | 0) + 77824 | 0;
label$18 : {
if ((HEAP32[$1_1 >> 2] | 0) == ($5_1 | 0)) {
HEAP32[$1_1 >> 2] = $4_1;
if ($4_1) {
break label$18
}
(wasm2js_i32$0 = 77524, wasm2js_i32$1 = HEAP32[77524 >> 2] & __wasm_rotl_i32(-2, $2_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$11;
}
HEAP32[((($5_1 | 0) == (HEAP32[($11_1 + 16 | 0) >> 2] | 0) ? 16 : 20) + $11_1 | 0) >> 2] = $4_1;
if (!$4_1) {
break label$11
}
}
HEAP32[($4_1 + 24 | 0) >> 2] = $11_1;
$1_1 = HEAP32[($5_1 + 16 | 0) >> 2];
if ($1_1) {
HEAP32[($4_1 + 16 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $4_1;
}
$1_1 = HEAP32[($5_1 + 20 | 0) >> 2];
if (!$1_1) {
break label$11
}
HEAP32[($4_1 + 20 | 0) >> 2] = $1_1;
HEAP32[($1_1 + 24 | 0) >> 2] = $4_1;
}
if ($12_1 >>> 0 <= 15 >>> 0) {
HEAP32[$7_1 >> 2] = $9_1 | ($8_1 & 1 | 0) | 0 | 2 | 0;
$1_1 = $6_1 + $9_1 | 0;
HEAP32[($1_1 + 4 | 0) >> 2] = HEAP32[($1_1 + 4 | 0) >> 2] | 1 | 0;
return $0_1;
}
HEAP32[$7_1 >> 2] = $8_1 & 1 | 0 | $3_1 | 0 | 2 | 0;
$1_1 = $3_1 + $6_1 | 0;
HEAP32[($1_1 + 4 | 0) >> 2] = $12_1 | 3 | 0;
$3_1 = $6_1 + $9_1 | 0;
HEAP32[($3_1 + 4 | 0) >> 2] = HEAP32[($3_1 + 4 | 0) >> 2] | 1 | 0;
$56($1_1, $12_1);
return $0_1;
}
$3_1 = $52($1_1);
if (!$3_1) {
return 0
}
$2_1 = HEAP32[$7_1 >> 2];
$2_1 = ($2_1 & 3 | 0 ? -4 : -8) + ($2_1 & -8 | 0) | 0;
$1_1 = $61($3_1, $0_1, $1_1 >>> 0 > $2_1 >>> 0 ? $2_1 : $1_1);
$53($0_1);
$0_1 = $1_1;
}
return $0_1;
}

function $56($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
$5_1 = $0_1 + $1_1 | 0;
$2_1 = HEAP32[($0_1 + 4 | 0) >> 2];
label$1 : {
label$2 : {
if ($2_1 & 1 | 0) {
break label$2
}
if (!($2_1 & 3 | 0)) {
break label$1
}
$2_1 = HEAP32[$0_1 >> 2];
$1_1 = $1_1 + $2_1 | 0;
label$3 : {
$0_1 = $0_1 - $2_1 | 0;
if (($0_1 | 0) != (HEAP32[77540 >> 2] | 0)) {
if ($2_1 >>> 0 <= 255 >>> 0) {
$4_1 = HEAP32[($0_1 + 8 | 0) >> 2];
$6_1 = $2_1 >>> 3 | 0;
$2_1 = HEAP32[($0_1 + 12 | 0) >> 2];
if (($4_1 | 0) != ($2_1 | 0)) {
break label$3
}
(wasm2js_i32$0 = 77520, wasm2js_i32$1 = HEAP32[77520 >> 2] & __wasm_rotl_i32(-2, $6_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$2;
}
$7_1 = HEAP32[($0_1 + 24 | 0) >> 2];
$3_1 = HEAP32[($0_1 + 12 | 0) >> 2];
label$6 : {
if (($3_1 | 0) != ($0_1 | 0)) {
$2_1 = HEAP32[($0_1 + 8 | 0) >> 2];
HEAP32[($3_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 12 | 0) >> 2] = $3_1;
break label$6;
}
label$8 : {
$2_1 = $0_1 + 20 | 0;
$4_1 = HEAP32[$2_1 >> 2];
if ($4_1) {
break label$8
}
$2_1 = $0_1 + 16 | 0;
$4_1 = HEAP32[$2_1 >> 2];
if ($4_1) {
break label$8
}
$3_1 = 0;
break label$6;
}
label$9 : while (1) {
$6_1 = $2_1;
$3_1 = $4_1;
$2_1 = $3_1 + 20 | 0;
$4_1 = HEAP32[$2_1 >> 2];
if ($4_1) {
continue label$9
}
$2_1 = $3_1 + 16 | 0;
$4_1 = HEAP32[($3_1 + 16 | 0) >> 2];
if ($4_1) {
continue label$9
}
break label$9;
};
HEAP32[$6_1 >> 2] = 0;
}
if (!$7_1) {
break label$2
}
$4_1 = HEAP32[($0_1 + 28 | 0) >> 2];
$2_1 = ($4_1 << 2 | 0) + 77824 | 0;
label$10 : {
if ((HEAP32[$2_1 >> 2] | 0) == ($0_1 | 0)) {
HEAP32[$2_1 >> 2] = $3_1;
if ($3_1) {
break label$10
}
(wasm2js_i32$0 = 77524, wasm2js_i32$1 = HEAP32[77524 >> 2] & __wasm_rotl_i32(-2, $4_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$2;
}
HEAP32[((($0_1 | 0) == (HEAP32[($7_1 + 16 | 0) >> 2] | 0) ? 16 : 20) + $7_1 | 0) >> 2] = $3_1;
if (!$3_1) {
break label$2
}
}
HEAP32[($3_1 + 24 | 0) >> 2] = $7_1;
$2_1 = HEAP32[($0_1 + 16 | 0) >> 2];
if ($2_1) {
HEAP32[($3_1 + 16 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 24 | 0) >> 2] = $3_1;
}
$2_1 = HEAP32[($0_1 + 20 | 0) >> 2];
if (!$2_1) {
break label$2
}
HEAP32[($3_1 + 20 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 24 | 0) >> 2] = $3_1;
break label$2;
}
$2_1 = HEAP32[($5_1 + 4 | 0) >> 2];
if (($2_1 & 3 | 0 | 0) != (3 | 0)) {
break label$2
}
HEAP32[($5_1 + 4 | 0) >> 2] = $2_1 & -2 | 0;
HEAP32[77528 >> 2] = $1_1;
HEAP32[$5_1 >> 2] = $1_1;
HEAP32[($0_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
return;
}
HEAP32[($2_1 + 8 | 0) >> 2] = $4_1;
HEAP32[($4_1 + 12 | 0) >> 2] = $2_1;
}
$2_1 = HEAP32[($5_1 + 4 | 0) >> 2];
label$13 : {
if (!($2_1 & 2 | 0)) {
if ((HEAP32[77544 >> 2] | 0) == ($5_1 | 0)) {
HEAP32[77544 >> 2] = $0_1;
$1_1 = $1_1 + HEAP32[77532 >> 2] | 0;
HEAP32[77532 >> 2] = $1_1;
HEAP32[($0_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
if ((HEAP32[77540 >> 2] | 0) != ($0_1 | 0)) {
break label$1
}
HEAP32[77528 >> 2] = 0;
HEAP32[77540 >> 2] = 0;
return;
}
if ((HEAP32[77540 >> 2] | 0) == ($5_1 | 0)) {
HEAP32[77540 >> 2] = $0_1;
$1_1 = $1_1 + HEAP32[77528 >> 2] | 0;
HEAP32[77528 >> 2] = $1_1;
HEAP32[($0_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
HEAP32[($0_1 + $1_1 | 0) >> 2] = $1_1;
return;
}
$1_1 = $1_1 + ($2_1 & -8 | 0) | 0;
label$17 : {
if ($2_1 >>> 0 <= 255 >>> 0) {
$4_1 = HEAP32[($5_1 + 8 | 0) >> 2];
$6_1 = $2_1 >>> 3 | 0;
$2_1 = HEAP32[($5_1 + 12 | 0) >> 2];
if (($2_1 | 0) == ($4_1 | 0)) {
(wasm2js_i32$0 = 77520, wasm2js_i32$1 = HEAP32[77520 >> 2] & __wasm_rotl_i32(-2, $6_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$17;
}
HEAP32[($2_1 + 8 | 0) >> 2] = $4_1;
HEAP32[($4_1 + 12 | 0) >> 2] = $2_1;
break label$17;
}
$7_1 = HEAP32[($5_1 + 24 | 0) >> 2];
$3_1 = HEAP32[($5_1 + 12 | 0) >> 2];
label$20 : {
if (($3_1 | 0) != ($5_1 | 0)) {
$2_1 = HEAP32[($5_1 + 8 | 0) >> 2];
HEAP32[($3_1 + 8 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 12 | 0) >> 2] = $3_1;
break label$20;
}
label$22 : {
$4_1 = $5_1 + 20 | 0;
$2_1 = HEAP32[$4_1 >> 2];
if ($2_1) {
break label$22
}
$4_1 = $5_1 + 16 | 0;
$2_1 = HEAP32[$4_1 >> 2];
if ($2_1) {
break label$22
}
$3_1 = 0;
break label$20;
}
label$23 : while (1) {
$6_1 = $4_1;
$3_1 = $2_1;
$4_1 = $2_1 + 20 | 0;
$2_1 = HEAP32[$4_1 >> 2];
if ($2_1) {
continue label$23
}
$4_1 = $3_1 + 16 | 0;
$2_1 = HEAP32[($3_1 + 16 | 0) >> 2];
if ($2_1) {
continue label$23
}
break label$23;
};
HEAP32[$6_1 >> 2] = 0;
}
if (!$7_1) {
break label$17
}
$4_1 = HEAP32[($5_1 + 28 | 0) >> 2];
$2_1 = ($4_1 << 2 | 0) + 77824 | 0;
label$24 : {
if ((HEAP32[$2_1 >> 2] | 0) == ($5_1 | 0)) {
HEAP32[$2_1 >> 2] = $3_1;
if ($3_1) {
break label$24
}
(wasm2js_i32$0 = 77524, wasm2js_i32$1 = HEAP32[77524 >> 2] & __wasm_rotl_i32(-2, $4_1) | 0), HEAP32[wasm2js_i32$0 >> 2] = wasm2js_i32$1;
break label$17;
}
HEAP32[((($5_1 | 0) == (HEAP32[($7_1 + 16 | 0) >> 2] | 0) ? 16 : 20) + $7_1 | 0) >> 2] = $3_1;
if (!$3_1) {
break label$17
}
}
HEAP32[($3_1 + 24 | 0) >> 2] = $7_1;
$2_1 = HEAP32[($5_1 + 16 | 0) >> 2];
if ($2_1) {
HEAP32[($3_1 + 16 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 24 | 0) >> 2] = $3_1;
}
$2_1 = HEAP32[($5_1 + 20 | 0) >> 2];
if (!$2_1) {
break label$17
}
HEAP32[($3_1 + 20 | 0) >> 2] = $2_1;
HEAP32[($2_1 + 24 | 0) >> 2] = $3_1;
}
HEAP32[($0_1 + $1_1 | 0) >> 2] = $1_1;
HEAP32[($0_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
if ((HEAP32[77540 >> 2] | 0) != ($0_1 | 0)) {
break label$13
}
HEAP32[77528 >> 2] = $1_1;
return;
}
HEAP32[($5_1 + 4 | 0) >> 2] = $2_1 & -2 | 0;
HEAP32[($0_1 + $1_1 | 0) >> 2] = $1_1;
HEAP32[($0_1 + 4 | 0) >> 2] = $1_1 | 1 | 0;
}
if ($1_1 >>> 0 <= 255 >>> 0) {
$2_1 = $1_1 >>> 3 | 0;
$1_1 = ($2_1 << 3 | 0) + 77560 | 0;
$4_1 = HEAP32[77520 >> 2];
$2_1 = 1 << $2_1 | 0;
label$28 : {
if (!($4_1 & $2_1 | 0)) {
HEAP32[77520 >> 2] = $2_1 | $4_1 | 0;
$2_1 = $1_1;
break label$28;
}
$2_1 = HEAP32[($1_1 + 8 | 0) >> 2];
}
HEAP32[($2_1 + 12 | 0) >> 2] = $0_1;
HEAP32[($1_1 + 8 | 0) >> 2] = $0_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $1_1;
HEAP32[($0_1 + 8 | 0) >> 2] = $2_1;
return;
}
$2_1 = 31;
HEAP32[($0_1 + 16 | 0) >> 2] = 0;
HEAP32[($0_1 + 20 | 0) >> 2] = 0;
if ($1_1 >>> 0 <= 16777215 >>> 0) {
$2_1 = $1_1 >>> 8 | 0;
$3_1 = $2_1;
$2_1 = (($2_1 + 1048320 | 0) >>> 16 | 0) & 8 | 0;
$4_1 = $3_1 << $2_1 | 0;
$3_1 = $4_1;
$4_1 = (($4_1 + 520192 | 0) >>> 16 | 0) & 4 | 0;
$3_1 = $3_1 << $4_1 | 0;
$6_1 = $3_1;
$3_1 = (($3_1 + 245760 | 0) >>> 16 | 0) & 2 | 0;
$2_1 = (($6_1 << $3_1 | 0) >>> 15 | 0) - ($3_1 | ($2_1 | $4_1 | 0) | 0) | 0;
$2_1 = ($2_1 << 1 | 0 | (($1_1 >>> ($2_1 + 21 | 0) | 0) & 1 | 0) | 0) + 28 | 0;
}
HEAP32[($0_1 + 28 | 0) >> 2] = $2_1;
$4_1 = ($2_1 << 2 | 0) + 77824 | 0;
$3_1 = HEAP32[77524 >> 2];
$5_1 = 1 << $2_1 | 0;
if (!($3_1 & $5_1 | 0)) {
HEAP32[$4_1 >> 2] = $0_1;
HEAP32[77524 >> 2] = $3_1 | $5_1 | 0;
HEAP32[($0_1 + 24 | 0) >> 2] = $4_1;
HEAP32[($0_1 + 8 | 0) >> 2] = $0_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $0_1;
return;
}
$2_1 = $1_1 << (($2_1 | 0) == (31 | 0) ? 0 : 25 - ($2_1 >>> 1 | 0) | 0) | 0;
$3_1 = HEAP32[$4_1 >> 2];
label$32 : {
label$33 : while (1) {
$4_1 = $3_1;
if (($1_1 | 0) == (HEAP32[($3_1 + 4 | 0) >> 2] & -8 | 0 | 0)) {
break label$32
}
$3_1 = $2_1 >>> 29 | 0;
$2_1 = $2_1 << 1 | 0;
$5_1 = (($3_1 & 4 | 0) + $4_1 | 0) + 16 | 0;
$3_1 = HEAP32[$5_1 >> 2];
if ($3_1) {
continue label$33
}
break label$33;
};
HEAP32[$5_1 >> 2] = $0_1;
HEAP32[($0_1 + 24 | 0) >> 2] = $4_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $0_1;
HEAP32[($0_1 + 8 | 0) >> 2] = $0_1;
return;
}
$1_1 = HEAP32[($4_1 + 8 | 0) >> 2];
HEAP32[($1_1 + 12 | 0) >> 2] = $0_1;
HEAP32[($4_1 + 8 | 0) >> 2] = $0_1;
HEAP32[($0_1 + 24 | 0) >> 2] = 0;
HEAP32[($0_1 + 12 | 0) >> 2] = $4_1;
HEAP32[($0_1 + 8 | 0) >> 2] = $1_1;
}
}

function $57($0_1) {
if (!$0_1) {
return __wasm_memory_size() << 16 | 0
}
label$2 : {
if ($0_1 & 65535 | 0) {
break label$2
}
if (($0_1 | 0) < (0 | 0)) {
break label$2
}
$0_1 = __wasm_memory_grow($0_1 >>> 16 | 0 | 0);
if (($0_1 | 0) == (-1 | 0)) {
HEAP32[78016 >> 2] = 48;
return -1;
}
return $0_1 << 16 | 0;
}
abort();
}

function $58($0_1, $1_1) {
if ($0_1 == $0_1) {
if ($1_1 != $1_1) {
return $0_1
}
$1_1 = Math_min($0_1, $1_1);
}
return $1_1;
}

function $59($0_1, $1_1) {
if ($0_1 == $0_1) {
if ($1_1 != $1_1) {
return $0_1
}
$1_1 = Math_max($0_1, $1_1);
}
return $1_1;
}

function $60($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0;
label$1 : {
if (!$2_1) {
break label$1
}
label$2 : while (1) {
$3_1 = HEAPU8[$0_1 >> 0];
$4_1 = HEAPU8[$1_1 >> 0];
if (($3_1 | 0) == ($4_1 | 0)) {
$1_1 = $1_1 + 1 | 0;
$0_1 = $0_1 + 1 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue label$2
}
break label$1;
}
break label$2;
};
$5_1 = $3_1 - $4_1 | 0;
}
return $5_1;
}

function $61($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
label$1 : {
label$2 : {
if (!($1_1 & 3 | 0)) {
break label$2
}
if (!$2_1) {
break label$2
}
HEAP8[$0_1 >> 0] = HEAPU8[$1_1 >> 0];
$6_1 = $2_1 - 1 | 0;
$3_1 = $0_1 + 1 | 0;
$4_1 = $1_1 + 1 | 0;
if (!($4_1 & 3 | 0)) {
break label$1
}
if (!$6_1) {
break label$1
}
HEAP8[($0_1 + 1 | 0) >> 0] = HEAPU8[($1_1 + 1 | 0) >> 0];
$6_1 = $2_1 - 2 | 0;
$3_1 = $0_1 + 2 | 0;
$4_1 = $1_1 + 2 | 0;
if (!($4_1 & 3 | 0)) {
break label$1
}
if (!$6_1) {
break label$1
}
HEAP8[($0_1 + 2 | 0) >> 0] = HEAPU8[($1_1 + 2 | 0) >> 0];
$6_1 = $2_1 - 3 | 0;
$3_1 = $0_1 + 3 | 0;
$4_1 = $1_1 + 3 | 0;
if (!($4_1 & 3 | 0)) {
break label$1
}
if (!$6_1) {
break label$1
}
HEAP8[($0_1 + 3 | 0) >> 0] = HEAPU8[($1_1 + 3 | 0) >> 0];
$6_1 = $2_1 - 4 | 0;
$3_1 = $0_1 + 4 | 0;
$4_1 = $1_1 + 4 | 0;
break label$1;
}
$6_1 = $2_1;
$3_1 = $0_1;
$4_1 = $1_1;
}
$1_1 = $3_1 & 3 | 0;
label$3 : {
label$4 : {
if (!$1_1) {
label$6 : {
if ($6_1 >>> 0 >= 16 >>> 0) {
$1_1 = $6_1 - 16 | 0;
if (!($1_1 & 16 | 0)) {
$5_1 = HEAP32[($4_1 + 4 | 0) >> 2];
HEAP32[$3_1 >> 2] = HEAP32[$4_1 >> 2];
HEAP32[($3_1 + 4 | 0) >> 2] = $5_1;
$2_1 = HEAP32[($4_1 + 12 | 0) >> 2];
HEAP32[($3_1 + 8 | 0) >> 2] = HEAP32[($4_1 + 8 | 0) >> 2];
HEAP32[($3_1 + 12 | 0) >> 2] = $2_1;
$4_1 = $4_1 + 16 | 0;
$6_1 = $1_1;
$3_1 = $3_1 + 16 | 0;
}
if ($1_1 >>> 0 < 16 >>> 0) {
break label$6
}
label$9 : while (1) {
$5_1 = HEAP32[($4_1 + 4 | 0) >> 2];
HEAP32[$3_1 >> 2] = HEAP32[$4_1 >> 2];
HEAP32[($3_1 + 4 | 0) >> 2] = $5_1;
$1_1 = $4_1 + 8 | 0;
$7_1 = HEAP32[$1_1 >> 2];
$2_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$5_1 = $3_1 + 8 | 0;
HEAP32[$5_1 >> 2] = $7_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $2_1;
$1_1 = $4_1 + 16 | 0;
$7_1 = HEAP32[$1_1 >> 2];
$5_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$2_1 = $3_1 + 16 | 0;
HEAP32[$2_1 >> 2] = $7_1;
HEAP32[($2_1 + 4 | 0) >> 2] = $5_1;
$1_1 = $4_1 + 24 | 0;
$7_1 = HEAP32[$1_1 >> 2];
$2_1 = HEAP32[($1_1 + 4 | 0) >> 2];
$5_1 = $3_1 + 24 | 0;
HEAP32[$5_1 >> 2] = $7_1;
HEAP32[($5_1 + 4 | 0) >> 2] = $2_1;
$3_1 = $3_1 + 32 | 0;
$4_1 = $4_1 + 32 | 0;
$6_1 = $6_1 - 32 | 0;
if ($6_1 >>> 0 > 15 >>> 0) {
continue label$9
}
break label$9;
};
}
$1_1 = $6_1;
}
if ($1_1 & 8 | 0) {
$5_1 = HEAP32[($4_1 + 4 | 0) >> 2];
HEAP32[$3_1 >> 2] = HEAP32[$4_1 >> 2];
HEAP32[($3_1 + 4 | 0) >> 2] = $5_1;
$4_1 = $4_1 + 8 | 0;
$3_1 = $3_1 + 8 | 0;
}
if ($1_1 & 4 | 0) {
HEAP32[$3_1 >> 2] = HEAP32[$4_1 >> 2];
$4_1 = $4_1 + 4 | 0;
$3_1 = $3_1 + 4 | 0;
}
if ($1_1 & 2 | 0) {
$2_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0;
HEAP8[$3_1 >> 0] = $2_1;
HEAP8[($3_1 + 1 | 0) >> 0] = $2_1 >>> 8 | 0;
$4_1 = $4_1 + 2 | 0;
$3_1 = $3_1 + 2 | 0;
}
if ($1_1 & 1 | 0) {
break label$4
}
break label$3;
}
label$13 : {
if ($6_1 >>> 0 < 32 >>> 0) {
break label$13
}
label$14 : {
switch ($1_1 - 1 | 0 | 0) {
case 0:
$5_1 = HEAP32[$4_1 >> 2];
HEAP8[$3_1 >> 0] = $5_1;
HEAP8[($3_1 + 2 | 0) >> 0] = $5_1 >>> 16 | 0;
HEAP8[($3_1 + 1 | 0) >> 0] = $5_1 >>> 8 | 0;
$6_1 = $6_1 - 3 | 0;
$8_1 = $3_1 + 3 | 0;
$1_1 = 0;
label$17 : while (1) {
$3_1 = $1_1 + $8_1 | 0;
$2_1 = $1_1 + $4_1 | 0;
$7_1 = HEAP32[($2_1 + 4 | 0) >> 2];
HEAP32[$3_1 >> 2] = $7_1 << 8 | 0 | ($5_1 >>> 24 | 0) | 0;
$5_1 = HEAP32[($2_1 + 8 | 0) >> 2];
HEAP32[($3_1 + 4 | 0) >> 2] = $5_1 << 8 | 0 | ($7_1 >>> 24 | 0) | 0;
$7_1 = HEAP32[($2_1 + 12 | 0) >> 2];
HEAP32[($3_1 + 8 | 0) >> 2] = $7_1 << 8 | 0 | ($5_1 >>> 24 | 0) | 0;
$5_1 = HEAP32[($2_1 + 16 | 0) >> 2];
HEAP32[($3_1 + 12 | 0) >> 2] = $5_1 << 8 | 0 | ($7_1 >>> 24 | 0) | 0;
$1_1 = $1_1 + 16 | 0;
$6_1 = $6_1 - 16 | 0;
if ($6_1 >>> 0 > 16 >>> 0) {
continue label$17
}
break label$17;
};
$3_1 = $1_1 + $8_1 | 0;
$4_1 = ($1_1 + $4_1 | 0) + 3 | 0;
break label$13;
case 1:
$5_1 = HEAP32[$4_1 >> 2];
$1_1 = $5_1;
HEAP8[$3_1 >> 0] = $1_1;
HEAP8[($3_1 + 1 | 0) >> 0] = $1_1 >>> 8 | 0;
$6_1 = $6_1 - 2 | 0;
$8_1 = $3_1 + 2 | 0;
$1_1 = 0;
label$18 : while (1) {
$3_1 = $1_1 + $8_1 | 0;
$2_1 = $1_1 + $4_1 | 0;
$7_1 = HEAP32[($2_1 + 4 | 0) >> 2];
HEAP32[$3_1 >> 2] = $7_1 << 16 | 0 | ($5_1 >>> 16 | 0) | 0;
$5_1 = HEAP32[($2_1 + 8 | 0) >> 2];
HEAP32[($3_1 + 4 | 0) >> 2] = $5_1 << 16 | 0 | ($7_1 >>> 16 | 0) | 0;
$7_1 = HEAP32[($2_1 + 12 | 0) >> 2];
HEAP32[($3_1 + 8 | 0) >> 2] = $7_1 << 16 | 0 | ($5_1 >>> 16 | 0) | 0;
$5_1 = HEAP32[($2_1 + 16 | 0) >> 2];
HEAP32[($3_1 + 12 | 0) >> 2] = $5_1 << 16 | 0 | ($7_1 >>> 16 | 0) | 0;
$1_1 = $1_1 + 16 | 0;
$6_1 = $6_1 - 16 | 0;
if ($6_1 >>> 0 > 17 >>> 0) {
continue label$18
}
break label$18;
};
$3_1 = $1_1 + $8_1 | 0;
$4_1 = ($1_1 + $4_1 | 0) + 2 | 0;
break label$13;
case 2:
break label$14;
default:
break label$13;
};
}
$5_1 = HEAP32[$4_1 >> 2];
HEAP8[$3_1 >> 0] = $5_1;
$6_1 = $6_1 - 1 | 0;
$8_1 = $3_1 + 1 | 0;
$1_1 = 0;
label$19 : while (1) {
$3_1 = $1_1 + $8_1 | 0;
$2_1 = $1_1 + $4_1 | 0;
$7_1 = HEAP32[($2_1 + 4 | 0) >> 2];
HEAP32[$3_1 >> 2] = $7_1 << 24 | 0 | ($5_1 >>> 8 | 0) | 0;
$5_1 = HEAP32[($2_1 + 8 | 0) >> 2];
HEAP32[($3_1 + 4 | 0) >> 2] = $5_1 << 24 | 0 | ($7_1 >>> 8 | 0) | 0;
$7_1 = HEAP32[($2_1 + 12 | 0) >> 2];
HEAP32[($3_1 + 8 | 0) >> 2] = $7_1 << 24 | 0 | ($5_1 >>> 8 | 0) | 0;
$5_1 = HEAP32[($2_1 + 16 | 0) >> 2];
HEAP32[($3_1 + 12 | 0) >> 2] = $5_1 << 24 | 0 | ($7_1 >>> 8 | 0) | 0;
$1_1 = $1_1 + 16 | 0;
$6_1 = $6_1 - 16 | 0;
if ($6_1 >>> 0 > 18 >>> 0) {
continue label$19
}
break label$19;
};
$3_1 = $1_1 + $8_1 | 0;
$4_1 = ($1_1 + $4_1 | 0) + 1 | 0;
}
if ($6_1 & 16 | 0) {
HEAP8[$3_1 >> 0] = HEAPU8[$4_1 >> 0];
$1_1 = HEAPU8[($4_1 + 1 | 0) >> 0] | (HEAPU8[($4_1 + 2 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 4 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[($3_1 + 1 | 0) >> 0] = $1_1;
HEAP8[($3_1 + 2 | 0) >> 0] = $1_1 >>> 8 | 0;
HEAP8[($3_1 + 3 | 0) >> 0] = $1_1 >>> 16 | 0;
HEAP8[($3_1 + 4 | 0) >> 0] = $1_1 >>> 24 | 0;
$2_1 = HEAPU8[($4_1 + 9 | 0) >> 0] | (HEAPU8[($4_1 + 10 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 11 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 12 | 0) >> 0] << 24 | 0) | 0) | 0;
$1_1 = HEAPU8[($4_1 + 5 | 0) >> 0] | (HEAPU8[($4_1 + 6 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 8 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[($3_1 + 5 | 0) >> 0] = $1_1;
HEAP8[($3_1 + 6 | 0) >> 0] = $1_1 >>> 8 | 0;
HEAP8[($3_1 + 7 | 0) >> 0] = $1_1 >>> 16 | 0;
HEAP8[($3_1 + 8 | 0) >> 0] = $1_1 >>> 24 | 0;
HEAP8[($3_1 + 9 | 0) >> 0] = $2_1;
HEAP8[($3_1 + 10 | 0) >> 0] = $2_1 >>> 8 | 0;
HEAP8[($3_1 + 11 | 0) >> 0] = $2_1 >>> 16 | 0;
HEAP8[($3_1 + 12 | 0) >> 0] = $2_1 >>> 24 | 0;
$1_1 = HEAPU8[($4_1 + 13 | 0) >> 0] | (HEAPU8[($4_1 + 14 | 0) >> 0] << 8 | 0) | 0;
HEAP8[($3_1 + 13 | 0) >> 0] = $1_1;
HEAP8[($3_1 + 14 | 0) >> 0] = $1_1 >>> 8 | 0;
HEAP8[($3_1 + 15 | 0) >> 0] = HEAPU8[($4_1 + 15 | 0) >> 0];
$4_1 = $4_1 + 16 | 0;
$3_1 = $3_1 + 16 | 0;
}
if ($6_1 & 8 | 0) {
$5_1 = HEAPU8[($4_1 + 4 | 0) >> 0] | (HEAPU8[($4_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
$1_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$3_1 >> 0] = $1_1;
HEAP8[($3_1 + 1 | 0) >> 0] = $1_1 >>> 8 | 0;
HEAP8[($3_1 + 2 | 0) >> 0] = $1_1 >>> 16 | 0;
HEAP8[($3_1 + 3 | 0) >> 0] = $1_1 >>> 24 | 0;
HEAP8[($3_1 + 4 | 0) >> 0] = $5_1;
HEAP8[($3_1 + 5 | 0) >> 0] = $5_1 >>> 8 | 0;
HEAP8[($3_1 + 6 | 0) >> 0] = $5_1 >>> 16 | 0;
HEAP8[($3_1 + 7 | 0) >> 0] = $5_1 >>> 24 | 0;
$4_1 = $4_1 + 8 | 0;
$3_1 = $3_1 + 8 | 0;
}
if ($6_1 & 4 | 0) {
$1_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$3_1 >> 0] = $1_1;
HEAP8[($3_1 + 1 | 0) >> 0] = $1_1 >>> 8 | 0;
HEAP8[($3_1 + 2 | 0) >> 0] = $1_1 >>> 16 | 0;
HEAP8[($3_1 + 3 | 0) >> 0] = $1_1 >>> 24 | 0;
$4_1 = $4_1 + 4 | 0;
$3_1 = $3_1 + 4 | 0;
}
if ($6_1 & 2 | 0) {
$1_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0;
HEAP8[$3_1 >> 0] = $1_1;
HEAP8[($3_1 + 1 | 0) >> 0] = $1_1 >>> 8 | 0;
$4_1 = $4_1 + 2 | 0;
$3_1 = $3_1 + 2 | 0;
}
if (!($6_1 & 1 | 0)) {
break label$3
}
}
HEAP8[$3_1 >> 0] = HEAPU8[$4_1 >> 0];
}
return $0_1;
}

function $62($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
label$1 : {
if (($0_1 | 0) == ($1_1 | 0)) {
break label$1
}
$3_1 = $0_1 + $2_1 | 0;
if (($1_1 - $3_1 | 0) >>> 0 <= (0 - ($2_1 << 1 | 0) | 0) >>> 0) {
$61($0_1, $1_1, $2_1);
break label$1;
}
$4_1 = ($0_1 ^ $1_1 | 0) & 3 | 0;
label$3 : {
label$4 : {
if ($0_1 >>> 0 < $1_1 >>> 0) {
if ($4_1) {
$4_1 = $2_1;
$3_1 = $0_1;
break label$3;
}
if (!($0_1 & 3 | 0)) {
$4_1 = $2_1;
$3_1 = $0_1;
break label$4;
}
if (!$2_1) {
break label$1
}
HEAP8[$0_1 >> 0] = HEAPU8[$1_1 >> 0];
$4_1 = $2_1 - 1 | 0;
$3_1 = $0_1 + 1 | 0;
if (!($3_1 & 3 | 0)) {
$1_1 = $1_1 + 1 | 0;
break label$4;
}
if (!$4_1) {
break label$1
}
HEAP8[($0_1 + 1 | 0) >> 0] = HEAPU8[($1_1 + 1 | 0) >> 0];
$4_1 = $2_1 - 2 | 0;
$3_1 = $0_1 + 2 | 0;
if (!($3_1 & 3 | 0)) {
$1_1 = $1_1 + 2 | 0;
break label$4;
}
if (!$4_1) {
break label$1
}
HEAP8[($0_1 + 2 | 0) >> 0] = HEAPU8[($1_1 + 2 | 0) >> 0];
$4_1 = $2_1 - 3 | 0;
$3_1 = $0_1 + 3 | 0;
if (!($3_1 & 3 | 0)) {
$1_1 = $1_1 + 3 | 0;
break label$4;
}
if (!$4_1) {
break label$1
}
HEAP8[($0_1 + 3 | 0) >> 0] = HEAPU8[($1_1 + 3 | 0) >> 0];
$3_1 = $0_1 + 4 | 0;
$1_1 = $1_1 + 4 | 0;
$4_1 = $2_1 - 4 | 0;
break label$4;
}
label$11 : {
if ($4_1) {
break label$11
}
label$12 : {
if (!($3_1 & 3 | 0)) {
break label$12
}
if (!$2_1) {
break label$1
}
$3_1 = $2_1 - 1 | 0;
$4_1 = $3_1 + $0_1 | 0;
HEAP8[$4_1 >> 0] = HEAPU8[($1_1 + $3_1 | 0) >> 0];
if (!($4_1 & 3 | 0)) {
$2_1 = $3_1;
break label$12;
}
if (!$3_1) {
break label$1
}
$3_1 = $2_1 - 2 | 0;
$4_1 = $3_1 + $0_1 | 0;
HEAP8[$4_1 >> 0] = HEAPU8[($1_1 + $3_1 | 0) >> 0];
if (!($4_1 & 3 | 0)) {
$2_1 = $3_1;
break label$12;
}
if (!$3_1) {
break label$1
}
$3_1 = $2_1 - 3 | 0;
$4_1 = $3_1 + $0_1 | 0;
HEAP8[$4_1 >> 0] = HEAPU8[($1_1 + $3_1 | 0) >> 0];
if (!($4_1 & 3 | 0)) {
$2_1 = $3_1;
break label$12;
}
if (!$3_1) {
break label$1
}
$2_1 = $2_1 - 4 | 0;
HEAP8[($2_1 + $0_1 | 0) >> 0] = HEAPU8[($1_1 + $2_1 | 0) >> 0];
}
if ($2_1 >>> 0 < 4 >>> 0) {
break label$11
}
$6_1 = $2_1 - 4 | 0;
$3_1 = (($6_1 >>> 2 | 0) + 1 | 0) & 3 | 0;
if ($3_1) {
$4_1 = $1_1 - 4 | 0;
$5_1 = $0_1 - 4 | 0;
label$17 : while (1) {
HEAP32[($2_1 + $5_1 | 0) >> 2] = HEAP32[($2_1 + $4_1 | 0) >> 2];
$2_1 = $2_1 - 4 | 0;
$3_1 = $3_1 - 1 | 0;
if ($3_1) {
continue label$17
}
break label$17;
};
}
if ($6_1 >>> 0 < 12 >>> 0) {
break label$11
}
$5_1 = $1_1 - 16 | 0;
$6_1 = $0_1 - 16 | 0;
label$18 : while (1) {
$3_1 = $2_1 + $6_1 | 0;
$4_1 = $2_1 + $5_1 | 0;
HEAP32[($3_1 + 12 | 0) >> 2] = HEAP32[($4_1 + 12 | 0) >> 2];
HEAP32[($3_1 + 8 | 0) >> 2] = HEAP32[($4_1 + 8 | 0) >> 2];
HEAP32[($3_1 + 4 | 0) >> 2] = HEAP32[($4_1 + 4 | 0) >> 2];
HEAP32[$3_1 >> 2] = HEAP32[$4_1 >> 2];
$2_1 = $2_1 - 16 | 0;
if ($2_1 >>> 0 > 3 >>> 0) {
continue label$18
}
break label$18;
};
}
if (!$2_1) {
break label$1
}
$6_1 = $2_1 - 1 | 0;
$3_1 = $2_1 & 3 | 0;
if ($3_1) {
$4_1 = $1_1 - 1 | 0;
$5_1 = $0_1 - 1 | 0;
label$20 : while (1) {
HEAP8[($2_1 + $5_1 | 0) >> 0] = HEAPU8[($2_1 + $4_1 | 0) >> 0];
$2_1 = $2_1 - 1 | 0;
$3_1 = $3_1 - 1 | 0;
if ($3_1) {
continue label$20
}
break label$20;
};
}
if ($6_1 >>> 0 < 3 >>> 0) {
break label$1
}
$4_1 = $1_1 - 4 | 0;
$5_1 = $0_1 - 4 | 0;
label$21 : while (1) {
$1_1 = $2_1 + $5_1 | 0;
$3_1 = $2_1 + $4_1 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = HEAPU8[($3_1 + 3 | 0) >> 0];
HEAP8[($1_1 + 2 | 0) >> 0] = HEAPU8[($3_1 + 2 | 0) >> 0];
HEAP8[($1_1 + 1 | 0) >> 0] = HEAPU8[($3_1 + 1 | 0) >> 0];
HEAP8[$1_1 >> 0] = HEAPU8[$3_1 >> 0];
$2_1 = $2_1 - 4 | 0;
if ($2_1) {
continue label$21
}
break label$21;
};
break label$1;
}
if ($4_1 >>> 0 < 4 >>> 0) {
break label$3
}
$5_1 = $4_1 - 4 | 0;
$2_1 = (($5_1 >>> 2 | 0) + 1 | 0) & 7 | 0;
if ($2_1) {
label$23 : while (1) {
HEAP32[$3_1 >> 2] = HEAP32[$1_1 >> 2];
$1_1 = $1_1 + 4 | 0;
$3_1 = $3_1 + 4 | 0;
$4_1 = $4_1 - 4 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue label$23
}
break label$23;
}
}
if ($5_1 >>> 0 < 28 >>> 0) {
break label$3
}
label$24 : while (1) {
HEAP32[$3_1 >> 2] = HEAP32[$1_1 >> 2];
HEAP32[($3_1 + 4 | 0) >> 2] = HEAP32[($1_1 + 4 | 0) >> 2];
HEAP32[($3_1 + 8 | 0) >> 2] = HEAP32[($1_1 + 8 | 0) >> 2];
HEAP32[($3_1 + 12 | 0) >> 2] = HEAP32[($1_1 + 12 | 0) >> 2];
HEAP32[($3_1 + 16 | 0) >> 2] = HEAP32[($1_1 + 16 | 0) >> 2];
HEAP32[($3_1 + 20 | 0) >> 2] = HEAP32[($1_1 + 20 | 0) >> 2];
HEAP32[($3_1 + 24 | 0) >> 2] = HEAP32[($1_1 + 24 | 0) >> 2];
HEAP32[($3_1 + 28 | 0) >> 2] = HEAP32[($1_1 + 28 | 0) >> 2];
$3_1 = $3_1 + 32 | 0;
$1_1 = $1_1 + 32 | 0;
$4_1 = $4_1 - 32 | 0;
if ($4_1 >>> 0 > 3 >>> 0) {
continue label$24
}
break label$24;
};
}
if (!$4_1) {
break label$1
}
$5_1 = $4_1 - 1 | 0;
$2_1 = $4_1 & 7 | 0;
if ($2_1) {
label$26 : while (1) {
HEAP8[$3_1 >> 0] = HEAPU8[$1_1 >> 0];
$4_1 = $4_1 - 1 | 0;
$3_1 = $3_1 + 1 | 0;
$1_1 = $1_1 + 1 | 0;
$2_1 = $2_1 - 1 | 0;
if ($2_1) {
continue label$26
}
break label$26;
}
}
if ($5_1 >>> 0 < 7 >>> 0) {
break label$1
}
label$27 : while (1) {
HEAP8[$3_1 >> 0] = HEAPU8[$1_1 >> 0];
HEAP8[($3_1 + 1 | 0) >> 0] = HEAPU8[($1_1 + 1 | 0) >> 0];
HEAP8[($3_1 + 2 | 0) >> 0] = HEAPU8[($1_1 + 2 | 0) >> 0];
HEAP8[($3_1 + 3 | 0) >> 0] = HEAPU8[($1_1 + 3 | 0) >> 0];
HEAP8[($3_1 + 4 | 0) >> 0] = HEAPU8[($1_1 + 4 | 0) >> 0];
HEAP8[($3_1 + 5 | 0) >> 0] = HEAPU8[($1_1 + 5 | 0) >> 0];
HEAP8[($3_1 + 6 | 0) >> 0] = HEAPU8[($1_1 + 6 | 0) >> 0];
HEAP8[($3_1 + 7 | 0) >> 0] = HEAPU8[($1_1 + 7 | 0) >> 0];
$3_1 = $3_1 + 8 | 0;
$1_1 = $1_1 + 8 | 0;
$4_1 = $4_1 - 8 | 0;
if ($4_1) {
continue label$27
}
break label$27;
};
}
return $0_1;
}

function $63($0_1, $1_1, $2_1) {
var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
label$1 : {
if (!$2_1) {
break label$1
}
HEAP8[$0_1 >> 0] = $1_1;
$3_1 = $0_1 + $2_1 | 0;
HEAP8[($3_1 - 1 | 0) >> 0] = $1_1;
if ($2_1 >>> 0 < 3 >>> 0) {
break label$1
}
HEAP8[($0_1 + 2 | 0) >> 0] = $1_1;
HEAP8[($0_1 + 1 | 0) >> 0] = $1_1;
HEAP8[($3_1 - 3 | 0) >> 0] = $1_1;
HEAP8[($3_1 - 2 | 0) >> 0] = $1_1;
if ($2_1 >>> 0 < 7 >>> 0) {
break label$1
}
HEAP8[($0_1 + 3 | 0) >> 0] = $1_1;
HEAP8[($3_1 - 4 | 0) >> 0] = $1_1;
if ($2_1 >>> 0 < 9 >>> 0) {
break label$1
}
$4_1 = (0 - $0_1 | 0) & 3 | 0;
$3_1 = $4_1 + $0_1 | 0;
$1_1 = Math_imul($1_1 & 255 | 0, 16843009);
HEAP32[$3_1 >> 2] = $1_1;
$4_1 = ($2_1 - $4_1 | 0) & -4 | 0;
$2_1 = $4_1 + $3_1 | 0;
HEAP32[($2_1 - 4 | 0) >> 2] = $1_1;
if ($4_1 >>> 0 < 9 >>> 0) {
break label$1
}
HEAP32[($3_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($3_1 + 4 | 0) >> 2] = $1_1;
HEAP32[($2_1 - 8 | 0) >> 2] = $1_1;
HEAP32[($2_1 - 12 | 0) >> 2] = $1_1;
if ($4_1 >>> 0 < 25 >>> 0) {
break label$1
}
HEAP32[($3_1 + 24 | 0) >> 2] = $1_1;
HEAP32[($3_1 + 20 | 0) >> 2] = $1_1;
HEAP32[($3_1 + 16 | 0) >> 2] = $1_1;
HEAP32[($3_1 + 12 | 0) >> 2] = $1_1;
HEAP32[($2_1 - 16 | 0) >> 2] = $1_1;
HEAP32[($2_1 - 20 | 0) >> 2] = $1_1;
HEAP32[($2_1 - 24 | 0) >> 2] = $1_1;
HEAP32[($2_1 - 28 | 0) >> 2] = $1_1;
$2_1 = $4_1;
$4_1 = $3_1 & 4 | 0 | 24 | 0;
$2_1 = $2_1 - $4_1 | 0;
if ($2_1 >>> 0 < 32 >>> 0) {
break label$1
}
$5_1 = __wasm_i64_mul($1_1, 0, 1, 1);
$6_1 = i64toi32_i32$HIGH_BITS;
$1_1 = $3_1 + $4_1 | 0;
label$2 : while (1) {
HEAP32[$1_1 >> 2] = $5_1;
HEAP32[($1_1 + 4 | 0) >> 2] = $6_1;
$3_1 = $1_1 + 24 | 0;
HEAP32[$3_1 >> 2] = $5_1;
HEAP32[($3_1 + 4 | 0) >> 2] = $6_1;
$3_1 = $1_1 + 16 | 0;
HEAP32[$3_1 >> 2] = $5_1;
HEAP32[($3_1 + 4 | 0) >> 2] = $6_1;
$3_1 = $1_1 + 8 | 0;
HEAP32[$3_1 >> 2] = $5_1;
HEAP32[($3_1 + 4 | 0) >> 2] = $6_1;
$1_1 = $1_1 + 32 | 0;
$2_1 = $2_1 - 32 | 0;
if ($2_1 >>> 0 > 31 >>> 0) {
continue label$2
}
break label$2;
};
}
return $0_1;
}

function $64($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0;
$3_1 = HEAPU8[$1_1 >> 0];
$2_1 = HEAPU8[$0_1 >> 0];
label$1 : {
if (!$2_1) {
break label$1
}
if (($3_1 | 0) != ($2_1 | 0)) {
break label$1
}
$0_1 = $0_1 + 1 | 0;
$1_1 = $1_1 + 1 | 0;
label$2 : while (1) {
$3_1 = HEAPU8[$1_1 >> 0];
$2_1 = HEAPU8[$0_1 >> 0];
if (!$2_1) {
break label$1
}
$0_1 = $0_1 + 1 | 0;
$1_1 = $1_1 + 1 | 0;
if (($3_1 | 0) == ($2_1 | 0)) {
continue label$2
}
break label$2;
};
}
return $2_1 - $3_1 | 0;
}

function $65($0_1) {
var $1_1 = 0, $2_1 = 0;
$1_1 = $0_1;
label$1 : {
label$2 : {
if (!($1_1 & 3 | 0)) {
break label$2
}
if (!HEAPU8[$0_1 >> 0]) {
break label$1
}
$1_1 = $0_1 + 1 | 0;
if (!($1_1 & 3 | 0)) {
break label$2
}
if (!HEAPU8[$1_1 >> 0]) {
break label$1
}
$1_1 = $0_1 + 2 | 0;
if (!($1_1 & 3 | 0)) {
break label$2
}
if (!HEAPU8[$1_1 >> 0]) {
break label$1
}
$1_1 = $0_1 + 3 | 0;
if (!($1_1 & 3 | 0)) {
break label$2
}
if (!HEAPU8[$1_1 >> 0]) {
break label$1
}
$1_1 = $0_1 + 4 | 0;
}
$1_1 = $1_1 - 4 | 0;
label$3 : while (1) {
$1_1 = $1_1 + 4 | 0;
$2_1 = HEAP32[$1_1 >> 2];
if (!((($2_1 ^ -1 | 0) & ($2_1 - 16843009 | 0) | 0) & -2139062144 | 0)) {
continue label$3
}
break label$3;
};
if (!($2_1 & 255 | 0)) {
break label$1
}
label$4 : while (1) {
$1_1 = $1_1 + 1 | 0;
if (HEAPU8[$1_1 >> 0]) {
continue label$4
}
break label$4;
};
}
return $1_1 - $0_1 | 0;
}

function $66($0_1) {
return $0_1 * $0_1;
}

function $67($0_1) {
var $1_1 = 0, $2_1 = 0.0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0.0, $9_1 = 0.0, $10_1 = 0, $11_1 = 0.0, $12_1 = 0, $13_1 = 0;
wasm2js_scratch_store_f64(+$0_1);
$6_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$7_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$4_1 = $7_1;
$1_1 = 52;
$5_1 = $1_1 & 31 | 0;
label$1 : {
label$2 : {
if (($1_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$1_1 = $6_1 >>> $5_1 | 0
} else {
$1_1 = (((1 << $5_1 | 0) - 1 | 0) & $6_1 | 0) << (32 - $5_1 | 0) | 0 | ($4_1 >>> $5_1 | 0) | 0
}
$1_1 = $1_1 & 2047 | 0;
if (($1_1 - 969 | 0) >>> 0 < 63 >>> 0) {
$10_1 = $1_1;
break label$2;
}
$2_1 = 1.0;
if ($1_1 >>> 0 < 969 >>> 0) {
break label$1
}
if ($1_1 >>> 0 < 1033 >>> 0) {
break label$2
}
$2_1 = 0.0;
if (!$7_1 & ($6_1 | 0) == (-1048576 | 0) | 0) {
break label$1
}
if (($1_1 | 0) == (2047 | 0)) {
return $0_1 + 1.0
}
$3_1 = 0;
if (($3_1 | 0) >= ($6_1 | 0) & 0 | 0 | ($3_1 | 0) > ($6_1 | 0) | 0) {
return $66(1.2882297539194267e-231)
}
return $66(3105036184601417870297958.0e207);
}
$2_1 = HEAPF64[68272 >> 3];
$8_1 = HEAPF64[68264 >> 3] * $0_1 + $2_1;
$2_1 = $8_1 - $2_1;
$0_1 = $2_1 * HEAPF64[68288 >> 3] + ($2_1 * HEAPF64[68280 >> 3] + $0_1);
$2_1 = $0_1 * $0_1;
$11_1 = $2_1 * $2_1 * ($0_1 * HEAPF64[68320 >> 3] + HEAPF64[68312 >> 3]);
$9_1 = $2_1 * ($0_1 * HEAPF64[68304 >> 3] + HEAPF64[68296 >> 3]);
wasm2js_scratch_store_f64(+$8_1);
$1_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$7_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$4_1 = $7_1;
$6_1 = $1_1;
$1_1 = ($4_1 << 4 | 0) & 2032 | 0;
$0_1 = $11_1 + ($9_1 + (HEAPF64[($1_1 + 68376 | 0) >> 3] + $0_1));
$4_1 = $1_1 + 68384 | 0;
$1_1 = HEAP32[$4_1 >> 2];
$12_1 = HEAP32[($4_1 + 4 | 0) >> 2];
$4_1 = $7_1;
$3_1 = 45;
$5_1 = $3_1 & 31 | 0;
$13_1 = $1_1;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$1_1 = $4_1 << $5_1 | 0;
$3_1 = 0;
} else {
$1_1 = ((1 << $5_1 | 0) - 1 | 0) & ($4_1 >>> (32 - $5_1 | 0) | 0) | 0 | ($6_1 << $5_1 | 0) | 0;
$3_1 = $4_1 << $5_1 | 0;
}
$5_1 = $13_1 + $3_1 | 0;
$1_1 = $1_1 + $12_1 | 0;
$1_1 = $5_1 >>> 0 < $3_1 >>> 0 ? $1_1 + 1 | 0 : $1_1;
$3_1 = $5_1;
$4_1 = $1_1;
if (!$10_1) {
label$7 : {
if (!($7_1 & -2147483648 | 0)) {
$1_1 = $3_1;
$3_1 = 0;
wasm2js_scratch_store_i32(0 | 0, $1_1 - $3_1 | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $4_1 - (($1_1 >>> 0 < $3_1 >>> 0) + 1058013184 | 0) | 0 | 0);
$2_1 = +wasm2js_scratch_load_f64();
$0_1 = ($2_1 * $0_1 + $2_1) * 5486124068793688683255936.0e279;
break label$7;
}
$4_1 = $4_1 + 1071644672 | 0;
$1_1 = $3_1;
$3_1 = 0;
$1_1 = $1_1 + $3_1 | 0;
wasm2js_scratch_store_i32(0 | 0, $1_1 | 0);
wasm2js_scratch_store_i32(1 | 0, ($1_1 >>> 0 < $3_1 >>> 0 ? $4_1 + 1 | 0 : $4_1) | 0);
$2_1 = +wasm2js_scratch_load_f64();
$8_1 = $2_1 * $0_1;
$0_1 = $8_1 + $2_1;
if ($0_1 < 1.0) {
$9_1 = $0_1 + 1.0;
$0_1 = $9_1 + ($8_1 + ($2_1 - $0_1) + ($0_1 + (1.0 - $9_1))) + -1.0;
}
$0_1 = $0_1 * 2.2250738585072014e-308;
}
return $0_1;
}
wasm2js_scratch_store_i32(0 | 0, $3_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $4_1 | 0);
$2_1 = +wasm2js_scratch_load_f64();
$2_1 = $2_1 * $0_1 + $2_1;
}
return $2_1;
}

function $68($0_1) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0.0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0.0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0.0, $13_1 = 0.0, $14_1 = 0;
wasm2js_scratch_store_f64(+$0_1);
$3_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$6_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$2_1 = $6_1;
$1_1 = 0;
$11_1 = $2_1 - $1_1 | 0;
$9_1 = $3_1;
$1_1 = $3_1 - (($2_1 >>> 0 < $1_1 >>> 0) + 1072562176 | 0) | 0;
$2_1 = 198911;
if (($2_1 | 0) == ($1_1 | 0) | $2_1 >>> 0 > $1_1 >>> 0 | 0) {
$0_1 = $0_1 + -1.0;
$5_1 = $0_1 * 134217728.0;
$5_1 = $0_1 + $5_1 - $5_1;
$10_1 = HEAPF64[70480 >> 3];
$12_1 = $5_1 * $5_1 * $10_1;
$13_1 = $0_1 + $12_1;
$7_1 = $0_1 * $0_1;
$8_1 = $0_1 * $7_1;
return $13_1 + ($8_1 * ($8_1 * ($8_1 * ($8_1 * HEAPF64[70560 >> 3] + ($7_1 * HEAPF64[70552 >> 3] + ($0_1 * HEAPF64[70544 >> 3] + HEAPF64[70536 >> 3]))) + ($7_1 * HEAPF64[70528 >> 3] + ($0_1 * HEAPF64[70520 >> 3] + HEAPF64[70512 >> 3]))) + ($7_1 * HEAPF64[70504 >> 3] + ($0_1 * HEAPF64[70496 >> 3] + HEAPF64[70488 >> 3]))) + (($0_1 - $5_1) * $10_1 * ($0_1 + $5_1) + ($12_1 + ($0_1 - $13_1))));
}
$3_1 = $9_1;
$1_1 = $6_1;
$2_1 = 48;
$4_1 = $2_1 & 31 | 0;
if (($2_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $3_1 >>> $4_1 | 0
} else {
$4_1 = (((1 << $4_1 | 0) - 1 | 0) & $3_1 | 0) << (32 - $4_1 | 0) | 0 | ($1_1 >>> $4_1 | 0) | 0
}
label$2 : {
if (($4_1 - 32752 | 0) >>> 0 <= -32737 >>> 0) {
if (!($9_1 & 2147483647 | 0 | $6_1 | 0)) {
return -infinity
}
if (!$6_1 & ($9_1 | 0) == (2146435072 | 0) | 0) {
break label$2
}
if (!(!($4_1 & 32768 | 0) & ($4_1 & 32752 | 0 | 0) != (32752 | 0) | 0)) {
$0_1 = $0_1 - $0_1;
return $0_1 / $0_1;
}
wasm2js_scratch_store_f64(+($0_1 * 4503599627370496.0));
$1_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$2_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$3_1 = 0;
$6_1 = $2_1 - $3_1 | 0;
$9_1 = $1_1 - (($2_1 >>> 0 < $3_1 >>> 0) + 54525952 | 0) | 0;
}
$1_1 = $6_1;
$3_1 = 0;
$14_1 = $1_1 - $3_1 | 0;
$4_1 = $9_1 - (($1_1 >>> 0 < $3_1 >>> 0) + 1072037888 | 0) | 0;
$11_1 = $4_1;
$1_1 = $14_1;
$3_1 = 52;
$2_1 = $3_1 & 31 | 0;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$1_1 = $4_1 >> $2_1 | 0
} else {
$1_1 = (((1 << $2_1 | 0) - 1 | 0) & $4_1 | 0) << (32 - $2_1 | 0) | 0 | ($1_1 >>> $2_1 | 0) | 0
}
$7_1 = +($1_1 | 0);
$0_1 = $7_1 * HEAPF64[70424 >> 3];
$1_1 = $11_1;
$4_1 = $14_1;
$3_1 = 45;
$2_1 = $3_1 & 31 | 0;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$1_1 = $1_1 >>> $2_1 | 0
} else {
$1_1 = (((1 << $2_1 | 0) - 1 | 0) & $1_1 | 0) << (32 - $2_1 | 0) | 0 | ($4_1 >>> $2_1 | 0) | 0
}
$4_1 = ($1_1 & 127 | 0) << 4 | 0;
$8_1 = $0_1 + HEAPF64[($4_1 + 70576 | 0) >> 3];
$0_1 = HEAPF64[($4_1 + 70568 | 0) >> 3];
$1_1 = $6_1;
$3_1 = 0;
wasm2js_scratch_store_i32(0 | 0, $1_1 - $3_1 | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $9_1 - (($11_1 & -1048576 | 0) + ($1_1 >>> 0 < $3_1 >>> 0) | 0) | 0 | 0);
$0_1 = $0_1 * (+wasm2js_scratch_load_f64() - HEAPF64[($4_1 + 72616 | 0) >> 3] - HEAPF64[($4_1 + 72624 | 0) >> 3]);
$10_1 = $8_1 + $0_1;
$5_1 = $0_1 * $0_1;
$0_1 = $10_1 + ($0_1 * $5_1 * ($5_1 * ($0_1 * HEAPF64[70472 >> 3] + HEAPF64[70464 >> 3]) + ($0_1 * HEAPF64[70456 >> 3] + HEAPF64[70448 >> 3])) + ($5_1 * HEAPF64[70440 >> 3] + ($7_1 * HEAPF64[70432 >> 3] + ($0_1 + ($8_1 - $10_1)))));
}
return $0_1;
}

function $69($0_1) {
var $1_1 = 0, $2_1 = 0.0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0.0, $9_1 = 0, $10_1 = 0.0, $11_1 = 0, $12_1 = 0.0, $13_1 = 0.0;
wasm2js_scratch_store_f64(+$0_1);
$5_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$6_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$3_1 = $6_1;
$4_1 = 32;
$1_1 = $4_1 & 31 | 0;
label$1 : {
label$2 : {
label$3 : {
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$6_1 = $5_1 >>> $1_1 | 0
} else {
$6_1 = (((1 << $1_1 | 0) - 1 | 0) & $5_1 | 0) << (32 - $1_1 | 0) | 0 | ($3_1 >>> $1_1 | 0) | 0
}
$1_1 = $6_1;
$3_1 = 0;
if (!($1_1 >>> 0 > 1071284857 >>> 0 & (($5_1 | 0) >= ($3_1 | 0) | ($5_1 | 0) > ($3_1 | 0) | 0) | 0)) {
if ($1_1 >>> 0 >= -1074790400 >>> 0) {
$7_1 = -infinity;
if ($0_1 == -1.0) {
break label$1
}
return ($0_1 - $0_1) / 0.0;
}
if (($1_1 << 1 | 0) >>> 0 < 2034237440 >>> 0) {
return $0_1
}
if ($1_1 >>> 0 >= -1076707643 >>> 0) {
break label$3
}
$8_1 = 0.0;
break label$2;
}
if ($1_1 >>> 0 <= 2146435071 >>> 0) {
break label$3
}
return $0_1;
}
$2_1 = $0_1 + 1.0;
wasm2js_scratch_store_f64(+$2_1);
$5_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$6_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$4_1 = $6_1;
$3_1 = 32;
$1_1 = $3_1 & 31 | 0;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $5_1 >>> $1_1 | 0
} else {
$4_1 = (((1 << $1_1 | 0) - 1 | 0) & $5_1 | 0) << (32 - $1_1 | 0) | 0 | ($4_1 >>> $1_1 | 0) | 0
}
$1_1 = $4_1 + 614242 | 0;
$11_1 = ($1_1 >>> 20 | 0) - 1023 | 0;
if ($1_1 >>> 0 <= 1129316351 >>> 0) {
$12_1 = ($1_1 >>> 0 > 1074790399 >>> 0 ? $0_1 - $2_1 + 1.0 : $0_1 - ($2_1 + -1.0)) / $2_1
}
$4_1 = 0;
$4_1 = 0;
$9_1 = ($1_1 & 1048575 | 0) + 1072079006 | 0;
$3_1 = 32;
$1_1 = $3_1 & 31 | 0;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $9_1 << $1_1 | 0;
$3_1 = 0;
} else {
$5_1 = ((1 << $1_1 | 0) - 1 | 0) & ($9_1 >>> (32 - $1_1 | 0) | 0) | 0 | ($4_1 << $1_1 | 0) | 0;
$3_1 = $9_1 << $1_1 | 0;
}
wasm2js_scratch_store_i32(0 | 0, $3_1 | $6_1 | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $5_1 | $4_1 | 0 | 0);
$0_1 = +wasm2js_scratch_load_f64() + -1.0;
$8_1 = +($11_1 | 0);
}
$13_1 = $0_1;
$2_1 = $0_1 / ($0_1 + 2.0);
$7_1 = $2_1;
$10_1 = $0_1 * ($0_1 * .5);
$0_1 = $2_1 * $2_1;
$2_1 = $0_1 * $0_1;
$7_1 = $8_1 * .6931471803691238 + ($13_1 + ($7_1 * ($10_1 + ($2_1 * ($2_1 * ($2_1 * .15313837699209373 + .22222198432149784) + .3999999999940942) + $0_1 * ($2_1 * ($2_1 * ($2_1 * .14798198605116586 + .1818357216161805) + .2857142874366239) + .6666666666666735))) + ($8_1 * 1.9082149292705877e-10 + $12_1) - $10_1));
}
return $7_1;
}

function $70($0_1, $1_1, $2_1) {
var $3_1 = 0.0, $4_1 = 0.0, $5_1 = 0.0;
$3_1 = $0_1 * $0_1;
$5_1 = $3_1 * ($3_1 * $3_1) * ($3_1 * 1.58969099521155e-10 + -2.5050760253406863e-08) + ($3_1 * ($3_1 * 2.7557313707070068e-06 + -1.984126982985795e-04) + .00833333333332249);
$4_1 = $3_1 * $0_1;
if (!$2_1) {
return $4_1 * ($3_1 * $5_1 + -.16666666666666632) + $0_1
}
return $0_1 - ($3_1 * ($1_1 * .5 - $5_1 * $4_1) - $1_1 + $4_1 * .16666666666666632);
}

function $71($0_1, $1_1) {
var $2_1 = 0, $3_1 = 0, $4_1 = 0;
label$1 : {
if (($1_1 | 0) >= (1024 | 0)) {
$0_1 = $0_1 * 8988465674311579538646525.0e283;
if ($1_1 >>> 0 < 2047 >>> 0) {
$1_1 = $1_1 - 1023 | 0;
break label$1;
}
$0_1 = $0_1 * 8988465674311579538646525.0e283;
$1_1 = ($1_1 >>> 0 < 3069 >>> 0 ? $1_1 : 3069) - 2046 | 0;
break label$1;
}
if (($1_1 | 0) > (-1023 | 0)) {
break label$1
}
$0_1 = $0_1 * 2.004168360008973e-292;
if ($1_1 >>> 0 > -1992 >>> 0) {
$1_1 = $1_1 + 969 | 0;
break label$1;
}
$0_1 = $0_1 * 2.004168360008973e-292;
$1_1 = ($1_1 >>> 0 > -2960 >>> 0 ? $1_1 : -2960) + 1938 | 0;
}
$2_1 = 0;
$3_1 = $1_1 + 1023 | 0;
$4_1 = 52;
$1_1 = $4_1 & 31 | 0;
if ($4_1 >>> 0 >= 32 >>> 0) {
$2_1 = $3_1 << $1_1 | 0;
$1_1 = 0;
} else {
$2_1 = ((1 << $1_1 | 0) - 1 | 0) & ($3_1 >>> (32 - $1_1 | 0) | 0) | 0 | ($2_1 << $1_1 | 0) | 0;
$1_1 = $3_1 << $1_1 | 0;
}
wasm2js_scratch_store_i32(0 | 0, $1_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $2_1 | 0);
return $0_1 * +wasm2js_scratch_load_f64();
}

function $72($0_1, $1_1) {
var $2_1 = 0.0, $3_1 = 0.0, $4_1 = 0.0, $5_1 = 0.0;
$2_1 = $0_1 * $0_1;
$3_1 = $2_1 * .5;
$4_1 = 1.0 - $3_1;
$3_1 = 1.0 - $4_1 - $3_1;
$5_1 = $3_1;
$3_1 = $2_1 * $2_1;
return $4_1 + ($5_1 + ($2_1 * ($2_1 * ($2_1 * ($2_1 * 2.480158728947673e-05 + -.001388888888887411) + .0416666666666666) + $3_1 * $3_1 * ($2_1 * ($2_1 * -1.1359647557788195e-11 + 2.087572321298175e-09) + -2.7557314351390663e-07)) - $0_1 * $1_1));
}

function $73($0_1) {
var $1_1 = 0.0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0.0, $8_1 = 0, $9_1 = 0.0, $10_1 = 0.0;
label$1 : {
label$2 : {
label$3 : {
wasm2js_scratch_store_f64(+$0_1);
$5_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$6_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
$4_1 = $6_1;
$8_1 = 32;
$3_1 = $8_1 & 31 | 0;
label$4 : {
label$5 : {
if (($8_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$2_1 = $5_1 >>> $3_1 | 0
} else {
$2_1 = (((1 << $3_1 | 0) - 1 | 0) & $5_1 | 0) << (32 - $3_1 | 0) | 0 | ($4_1 >>> $3_1 | 0) | 0
}
$2_1 = $2_1 & 2147483647 | 0;
if ($2_1 >>> 0 >= 1078159482 >>> 0) {
if ($0_1 != $0_1) {
break label$1
}
$4_1 = 0;
if (($4_1 | 0) >= ($5_1 | 0) & 0 | 0 | ($5_1 | 0) < ($4_1 | 0) | 0) {
return -1.0
}
if (!($0_1 > 709.782712893384)) {
break label$5
}
return $0_1 * 8988465674311579538646525.0e283;
}
if ($2_1 >>> 0 < 1071001155 >>> 0) {
break label$3
}
if ($2_1 >>> 0 > 1072734897 >>> 0) {
break label$5
}
$6_1 = 0;
if (($5_1 | 0) >= ($6_1 | 0) | ($5_1 | 0) > ($6_1 | 0) | 0) {
$2_1 = 1;
$9_1 = 1.9082149292705877e-10;
$1_1 = $0_1 + -.6931471803691238;
break label$4;
}
$2_1 = -1;
$9_1 = -1.9082149292705877e-10;
$1_1 = $0_1 + .6931471803691238;
break label$4;
}
wasm2js_scratch_store_f64(+(.5));
$8_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$2_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
wasm2js_scratch_store_f64(+$0_1);
$5_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $2_1 | ((wasm2js_scratch_load_i32(0 | 0) | 0) & 0 | 0) | 0 | 0);
wasm2js_scratch_store_i32(1 | 0, $8_1 & 2147483647 | 0 | ($5_1 & -2147483648 | 0) | 0 | 0);
$1_1 = $0_1 * 1.4426950408889634 + +wasm2js_scratch_load_f64();
label$9 : {
if (Math_abs($1_1) < 2147483648.0) {
$2_1 = ~~$1_1;
break label$9;
}
$2_1 = -2147483648;
}
$1_1 = +($2_1 | 0);
$9_1 = $1_1 * 1.9082149292705877e-10;
$1_1 = $0_1 + $1_1 * -.6931471803691238;
}
$0_1 = $1_1 - $9_1;
$9_1 = $1_1 - $0_1 - $9_1;
break label$2;
}
if ($2_1 >>> 0 < 1016070144 >>> 0) {
break label$1
}
$2_1 = 0;
}
$7_1 = $0_1 * .5;
$1_1 = $0_1 * $7_1;
$10_1 = $1_1 * ($1_1 * ($1_1 * ($1_1 * ($1_1 * -2.0109921818362437e-07 + 4.008217827329362e-06) + -7.93650757867488e-05) + 1.5873015872548146e-03) + -.03333333333333313) + 1.0;
$7_1 = 3.0 - $10_1 * $7_1;
$7_1 = $1_1 * (($10_1 - $7_1) / (6.0 - $0_1 * $7_1));
if (!$2_1) {
return $0_1 - ($0_1 * $7_1 - $1_1)
}
$1_1 = $0_1 * ($7_1 - $9_1) - $9_1 - $1_1;
label$12 : {
switch ($2_1 + 1 | 0 | 0) {
case 0:
return ($0_1 - $1_1) * .5 + -.5;
case 2:
if ($0_1 < -.25) {
return ($1_1 - ($0_1 + .5)) * -2.0
}
$0_1 = $0_1 - $1_1;
return $0_1 + $0_1 + 1.0;
default:
break label$12;
};
}
$8_1 = 0;
$4_1 = $2_1 + 1023 | 0;
$6_1 = 52;
$3_1 = $6_1 & 31 | 0;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $4_1 << $3_1 | 0;
$4_1 = 0;
} else {
$5_1 = ((1 << $3_1 | 0) - 1 | 0) & ($4_1 >>> (32 - $3_1 | 0) | 0) | 0 | ($8_1 << $3_1 | 0) | 0;
$4_1 = $4_1 << $3_1 | 0;
}
wasm2js_scratch_store_i32(0 | 0, $4_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $5_1 | 0);
$9_1 = +wasm2js_scratch_load_f64();
if ($2_1 >>> 0 >= 57 >>> 0) {
$0_1 = $0_1 - $1_1 + 1.0;
return (($2_1 | 0) == (1024 | 0) ? ($0_1 + $0_1) * 8988465674311579538646525.0e283 : $0_1 * $9_1) + -1.0;
}
$5_1 = 0;
$8_1 = 1023 - $2_1 | 0;
$6_1 = 52;
$3_1 = $6_1 & 31 | 0;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$4_1 = $8_1 << $3_1 | 0;
$6_1 = 0;
} else {
$4_1 = ((1 << $3_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $3_1 | 0) | 0) | 0 | ($5_1 << $3_1 | 0) | 0;
$6_1 = $8_1 << $3_1 | 0;
}
wasm2js_scratch_store_i32(0 | 0, $6_1 | 0);
wasm2js_scratch_store_i32(1 | 0, $4_1 | 0);
$7_1 = +wasm2js_scratch_load_f64();
$0_1 = ($2_1 >>> 0 <= 19 >>> 0 ? 1.0 - $7_1 + ($0_1 - $1_1) : $0_1 - ($1_1 + $7_1) + 1.0) * $9_1;
}
return $0_1;
}

function $74($0_1) {
var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
wasm2js_scratch_store_f64(+$0_1);
$2_1 = wasm2js_scratch_load_i32(1 | 0) | 0;
$3_1 = wasm2js_scratch_load_i32(0 | 0) | 0;
wasm2js_scratch_store_i32(0 | 0, $3_1 | 0);
$5_1 = $2_1;
$1_1 = $2_1 & 2147483647 | 0;
wasm2js_scratch_store_i32(1 | 0, $1_1 | 0);
$0_1 = +wasm2js_scratch_load_f64();
$2_1 = $3_1;
$3_1 = 32;
$4_1 = $3_1 & 31 | 0;
if (($3_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$1_1 = $1_1 >>> $4_1 | 0
} else {
$1_1 = (((1 << $4_1 | 0) - 1 | 0) & $1_1 | 0) << (32 - $4_1 | 0) | 0 | ($2_1 >>> $4_1 | 0) | 0
}
label$1 : {
if ($1_1 >>> 0 >= 1071748075 >>> 0) {
if ($1_1 >>> 0 >= 1077149697 >>> 0) {
$0_1 = -0.0 / $0_1 + 1.0;
break label$1;
}
$0_1 = 1.0 - 2.0 / ($73($0_1 + $0_1) + 2.0);
break label$1;
}
if ($1_1 >>> 0 >= 1070618799 >>> 0) {
$0_1 = $73($0_1 + $0_1);
$0_1 = $0_1 / ($0_1 + 2.0);
break label$1;
}
if ($1_1 >>> 0 < 1048576 >>> 0) {
break label$1
}
$0_1 = $73($0_1 * -2.0);
$0_1 = -$0_1 / ($0_1 + 2.0);
}
$2_1 = 0;
return ($5_1 | 0) <= ($2_1 | 0) & 0 | 0 | ($2_1 | 0) > ($5_1 | 0) | 0 ? -$0_1 : $0_1;
}

function $75() {
return $54(28) | 0;
}

function $76($0_1, $1_1, $2_1, $3_1, $4_1) {
$0_1 = $0_1 | 0;
$1_1 = $1_1 | 0;
$2_1 = +$2_1;
$3_1 = $3_1 | 0;
$4_1 = $4_1 | 0;
var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0.0, $13_1 = 0, $14_1 = 0.0, $15_1 = 0, $16_1 = 0.0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0.0, $22_1 = 0.0, $23_1 = 0.0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0.0, $28_1 = 0.0, $29_1 = 0, $30_1 = 0, $31_1 = 0.0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0, $41_1 = 0, $42_1 = 0, $43_1 = 0, $44_1 = 0, $45_1 = 0, $46_1 = 0, $47_1 = 0, $48_1 = 0, $49_1 = 0, $50_1 = 0.0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0, wasm2js_i32$2 = 0, wasm2js_f64$0 = 0.0;
$6_1 = $3_1;
$3_1 = 0;
$17_1 = global$0 - 288 | 0;
global$0 = $17_1;
$40_1 = 68208;
label$1 : {
if (!$0_1) {
break label$1
}
HEAP32[($0_1 + 20 | 0) >> 2] = 0;
HEAP32[($0_1 + 24 | 0) >> 2] = 0;
$5_1 = HEAP32[$0_1 >> 2];
label$2 : {
label$3 : {
label$4 : {
if (!$64($1_1, 67196)) {
$3_1 = $0($5_1, $6_1, 0, $4_1 >>> 2 | 0);
break label$4;
}
if (!$64($1_1, 68015)) {
$3_1 = $0($5_1, 0, $6_1, $4_1 >>> 1 | 0);
break label$4;
}
if (!$64($1_1, 67138)) {
$15_1 = $17_1 + 240 | 0;
HEAP32[$15_1 >> 2] = 0;
HEAP32[($15_1 + 4 | 0) >> 2] = 0;
HEAP32[($17_1 + 248 | 0) >> 2] = 0;
HEAP32[($17_1 + 232 | 0) >> 2] = 0;
HEAP32[($17_1 + 236 | 0) >> 2] = 0;
HEAP32[($17_1 + 228 | 0) >> 2] = 1e3;
$3_1 = 0;
label$8 : {
if (!($2_1 > 0.0)) {
break label$8
}
$3_1 = 0;
if (!($2_1 < 1.0e9)) {
break label$8
}
if (Math_abs($2_1) < 2147483648.0) {
$1_1 = ~~$2_1
} else {
$1_1 = -2147483648
}
$3_1 = 0;
if ($2_1 != +($1_1 | 0)) {
break label$8
}
$3_1 = $1_1;
}
HEAP32[($17_1 + 224 | 0) >> 2] = $3_1;
if ($5_1) {
$3_1 = 11;
break label$3;
}
$6_1 = $4_1 ? $6_1 : 68041;
$7_1 = $17_1 + 224 | 0;
$5_1 = global$0 - 5456 | 0;
global$0 = $5_1;
$1_1 = 1;
label$12 : {
if (!$0_1) {
break label$12
}
HEAP32[$0_1 >> 2] = 0;
if (!$6_1) {
break label$12
}
if (!$7_1) {
break label$12
}
if (HEAP32[($7_1 + 4 | 0) >> 2] >>> 0 > 1e6 >>> 0) {
break label$12
}
if (HEAP32[($7_1 + 8 | 0) >> 2] ? $6_1 & 7 | 0 : 0) {
break label$12
}
$1_1 = 2;
if ((HEAP32[$7_1 >> 2] - 768001 | 0) >>> 0 < -767001 >>> 0) {
break label$12
}
$1_1 = $38($5_1 + 24 | 0, $6_1, $4_1);
if ($1_1) {
break label$12
}
HEAP32[($5_1 + 8 | 0) >> 2] = 0;
HEAP32[($5_1 + 12 | 0) >> 2] = 0;
$1_1 = HEAP32[($7_1 + 8 | 0) >> 2] ? 0 : $4_1;
$8_1 = $1_1 >>> 0 > 255 >>> 0;
$3_1 = $8_1 ? 5440 : 5432;
$13_1 = 0;
$9_1 = $1_1 + $3_1 | 0;
$13_1 = $1_1 >>> 0 > $9_1 >>> 0 ? $13_1 + 1 | 0 : $13_1;
$1_1 = $9_1;
HEAP32[($5_1 + 16 | 0) >> 2] = $1_1;
HEAP32[($5_1 + 20 | 0) >> 2] = $13_1;
$39($5_1 + 24 | 0, $7_1, $5_1 + 8 | 0);
$8_1 = HEAP32[($5_1 + 20 | 0) >> 2];
$20_1 = HEAP32[($5_1 + 16 | 0) >> 2];
$18_1 = $20_1;
$13_1 = 0;
if (($13_1 | 0) == ($8_1 | 0) & $18_1 >>> 0 > 1073741824 >>> 0 | 0 | $8_1 >>> 0 > $13_1 >>> 0 | 0) {
$1_1 = 8;
break label$12;
}
$3_1 = $20_1 - -64 | 0;
label$15 : {
label$16 : {
$1_1 = HEAP32[($7_1 + 20 | 0) >> 2];
if ($1_1) {
if ($3_1 >>> 0 <= HEAP32[($7_1 + 24 | 0) >> 2] >>> 0) {
break label$16
}
$1_1 = 8;
break label$12;
}
$11_1 = $54($3_1);
$1_1 = $11_1;
if ($1_1) {
break label$15
}
$1_1 = 8;
break label$12;
}
$11_1 = (wasm2js_i32$0 = 0, wasm2js_i32$1 = $63($1_1, 0, $3_1), wasm2js_i32$2 = HEAP32[($7_1 + 20 | 0) >> 2], wasm2js_i32$2 ? wasm2js_i32$0 : wasm2js_i32$1);
}
$3_1 = ((0 - $1_1 | 0) & 63 | 0) + $1_1 | 0;
HEAP32[($3_1 + 1232 | 0) >> 2] = $11_1;
HEAP32[($5_1 + 24 | 0) >> 2] = $3_1;
$1_1 = HEAP32[($7_1 + 8 | 0) >> 2];
$11_1 = $1_1 ? 0 : $4_1;
$10_1 = $11_1 >>> 0 > 255 >>> 0;
$20_1 = $10_1 ? 5440 : 5432;
$8_1 = $20_1;
$9_1 = 0;
$18_1 = $8_1 + $11_1 | 0;
$9_1 = $11_1 >>> 0 > $18_1 >>> 0 ? $9_1 + 1 | 0 : $9_1;
$8_1 = $18_1;
HEAP32[($5_1 + 32 | 0) >> 2] = $8_1;
HEAP32[($5_1 + 36 | 0) >> 2] = $9_1;
label$18 : {
if ($1_1) {
$1_1 = $6_1;
break label$18;
}
$1_1 = $3_1 + $20_1 | 0;
$61($1_1, $6_1, $4_1);
}
$1_1 = $38($3_1, $1_1, $4_1);
if ($1_1) {
$53(HEAP32[($3_1 + 1232 | 0) >> 2]);
break label$12;
}
HEAP32[($3_1 + 1176 | 0) >> 2] = 4;
HEAP32[($3_1 + 1172 | 0) >> 2] = 5;
HEAP32[($3_1 + 1168 | 0) >> 2] = 6;
HEAP32[($3_1 + 1164 | 0) >> 2] = 1;
HEAP32[($3_1 + 1160 | 0) >> 2] = 67610;
HEAP32[($3_1 + 1228 | 0) >> 2] = 67610;
HEAP32[($3_1 + 1220 | 0) >> 2] = 0;
HEAP32[($3_1 + 1224 | 0) >> 2] = 0;
HEAP32[($3_1 + 1216 | 0) >> 2] = HEAP32[($3_1 + 64 | 0) >> 2];
HEAP32[($3_1 + 1212 | 0) >> 2] = HEAP32[($3_1 + 68 | 0) >> 2];
HEAP32[($3_1 + 1208 | 0) >> 2] = HEAP32[($3_1 + 84 | 0) >> 2];
HEAP32[($3_1 + 1204 | 0) >> 2] = HEAP32[($3_1 + 60 | 0) >> 2];
$10_1 = HEAP32[($3_1 + 52 | 0) >> 2];
HEAP32[($3_1 + 1196 | 0) >> 2] = HEAP32[($3_1 + 48 | 0) >> 2];
HEAP32[($3_1 + 1200 | 0) >> 2] = $10_1;
$9_1 = HEAP32[($3_1 + 44 | 0) >> 2];
HEAP32[($3_1 + 1188 | 0) >> 2] = HEAP32[($3_1 + 40 | 0) >> 2];
HEAP32[($3_1 + 1192 | 0) >> 2] = $9_1;
$10_1 = HEAP32[($3_1 + 36 | 0) >> 2];
HEAP32[($3_1 + 1180 | 0) >> 2] = HEAP32[($3_1 + 32 | 0) >> 2];
HEAP32[($3_1 + 1184 | 0) >> 2] = $10_1;
$39($3_1, $7_1, $5_1 + 24 | 0);
HEAP32[($3_1 + 1264 | 0) >> 2] = $3_1 + 1160 | 0;
HEAP32[($3_1 + 1252 | 0) >> 2] = 7;
HEAP32[($3_1 + 1256 | 0) >> 2] = $3_1;
$15($3_1, HEAP32[$7_1 >> 2]);
HEAP32[$0_1 >> 2] = $3_1;
$1_1 = $22($3_1);
}
global$0 = $5_1 + 5456 | 0;
$3_1 = $1_1;
if ($1_1) {
break label$3
}
$1_1 = $37(HEAP32[$0_1 >> 2], 0, 0);
$3_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$5_1 = $1_1 + 1 | 0;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$6_1 = $5_1 + $4_1 | 0;
label$21 : {
if ($6_1 >>> 0 > HEAP32[($0_1 + 16 | 0) >> 2] >>> 0) {
$3_1 = $55($3_1, $6_1);
if (!$3_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
break label$2;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $6_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $3_1;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$21;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$3_1 | 0;
if (!$3_1) {
break label$2
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $1_1 + $4_1 | 0;
$37(HEAP32[$0_1 >> 2], $3_1 + $4_1 | 0, $5_1);
break label$2;
}
if (!$64($1_1, 66949)) {
$3_1 = $7($5_1, $2_1);
break label$4;
}
if (!$64($1_1, 67742)) {
$1_1 = global$0 - 80 | 0;
global$0 = $1_1;
$3_1 = $7($5_1, $2_1);
label$26 : {
if ($3_1) {
break label$26
}
if ((HEAP32[($5_1 + 1592 | 0) >> 2] | 0) != (1 | 0)) {
break label$26
}
$6_1 = HEAP32[($5_1 + 604 | 0) >> 2];
$9_1 = $1_1 + 24 | 0;
HEAP32[$9_1 >> 2] = 0;
HEAP32[($9_1 + 4 | 0) >> 2] = 0;
$9_1 = $1_1 + 32 | 0;
HEAP32[$9_1 >> 2] = 0;
HEAP32[($9_1 + 4 | 0) >> 2] = 0;
$9_1 = $1_1 + 40 | 0;
HEAP32[$9_1 >> 2] = 0;
HEAP32[($9_1 + 4 | 0) >> 2] = 0;
$9_1 = $1_1 + 48 | 0;
HEAP32[$9_1 >> 2] = 0;
HEAP32[($9_1 + 4 | 0) >> 2] = 0;
$9_1 = $1_1 + 56 | 0;
HEAP32[$9_1 >> 2] = 0;
HEAP32[($9_1 + 4 | 0) >> 2] = 2;
HEAP32[($1_1 + 16 | 0) >> 2] = 0;
HEAP32[($1_1 + 20 | 0) >> 2] = 0;
HEAP32[($1_1 + 8 | 0) >> 2] = 1;
HEAP32[($1_1 + 68 | 0) >> 2] = 0;
HEAP32[($1_1 + 64 | 0) >> 2] = 67742;
$14_1 = HEAPF64[($5_1 + 4832 | 0) >> 3];
$2_1 = $14_1 * 1.0e3;
$12_1 = Math_floor($2_1);
label$27 : {
if ($2_1 - $12_1 != .5) {
$2_1 = __wasm_nearest_f64($2_1);
break label$27;
}
$31_1 = Math_ceil($2_1);
$21_1 = $12_1;
$16_1 = __wasm_nearest_f64($2_1);
$12_1 = $14_1 * 134217729.0;
$12_1 = $12_1 - ($12_1 - $14_1);
$2_1 = ($14_1 - $12_1) * 1.0e3 + ($12_1 * 1.0e3 - $2_1);
$2_1 = $2_1 > 0.0 ? $31_1 : $2_1 < 0.0 ? $21_1 : $16_1;
}
$4_1 = HEAP32[($5_1 + 4840 | 0) >> 2];
HEAP32[($5_1 + 4840 | 0) >> 2] = 2;
HEAP32[($5_1 + 4844 | 0) >> 2] = 0;
HEAPF64[($1_1 + 72 | 0) >> 3] = $2_1 / 1.0e3;
if (($4_1 | 0) == (2 | 0)) {
break label$26
}
FUNCTION_TABLE[HEAP32[($5_1 + 4736 | 0) >> 2] | 0](HEAP32[($5_1 + 4740 | 0) >> 2], $1_1 + 8 | 0, $6_1);
}
global$0 = $1_1 + 80 | 0;
break label$4;
}
if (!$64($1_1, 67474)) {
label$30 : {
if (!($2_1 > 0.0)) {
break label$30
}
if (!($2_1 < 1.0e9)) {
break label$30
}
if (Math_abs($2_1) < 2147483648.0) {
$1_1 = ~~$2_1
} else {
$1_1 = -2147483648
}
if ($2_1 != +($1_1 | 0)) {
break label$30
}
$3_1 = $1_1;
}
$2_1 = 0.0;
$1_1 = global$0 - 304 | 0;
global$0 = $1_1;
$4_1 = 1;
label$33 : {
if (!$5_1) {
break label$33
}
$4_1 = 11;
if (HEAPU8[($5_1 + 1597 | 0) >> 0]) {
break label$33
}
HEAP32[($5_1 + 4864 | 0) >> 2] = 0;
$4_1 = 7;
if (HEAPU8[($5_1 + 1596 | 0) >> 0]) {
break label$33
}
$4_1 = 2;
if (($3_1 - 768001 | 0) >>> 0 < -767001 >>> 0) {
break label$33
}
$63($1_1 + 24 | 0, 0, 280);
HEAP32[($1_1 + 24 | 0) >> 2] = $5_1;
$6_1 = $1_1 + 16 | 0;
HEAP32[$6_1 >> 2] = 0;
HEAP32[($6_1 + 4 | 0) >> 2] = 0;
HEAP32[($1_1 + 8 | 0) >> 2] = 0;
HEAP32[($1_1 + 12 | 0) >> 2] = 0;
$14($1_1 + 24 | 0, $3_1, $1_1 + 8 | 0);
$9_1 = HEAP32[($5_1 + 1540 | 0) >> 2];
$10_1 = HEAP32[($6_1 + 4 | 0) >> 2];
$4_1 = 8;
if (($9_1 | 0) == ($10_1 | 0) & HEAP32[$6_1 >> 2] >>> 0 > HEAP32[($5_1 + 1536 | 0) >> 2] >>> 0 | 0 | $9_1 >>> 0 < $10_1 >>> 0 | 0) {
break label$33
}
HEAP32[($5_1 + 4864 | 0) >> 2] = 0;
label$34 : {
if ((HEAP32[($5_1 + 1592 | 0) >> 2] | 0) == (2 | 0)) {
break label$34
}
if ((HEAP32[($5_1 + 3088 | 0) >> 2] | 0) == (3 | 0)) {
break label$34
}
$2_1 = $8($5_1);
}
$15($5_1, $3_1);
$9($5_1, $2_1);
HEAP8[($5_1 + 4848 | 0) >> 0] = 0;
label$35 : {
if ((HEAP32[($5_1 + 1592 | 0) >> 2] | 0) != (1 | 0)) {
break label$35
}
$10_1 = $1_1 + 40 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $1_1 + 48 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $1_1 + 56 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $1_1 - -64 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $1_1 + 72 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $1_1 + 80 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
HEAP32[($1_1 + 32 | 0) >> 2] = 0;
HEAP32[($1_1 + 36 | 0) >> 2] = 0;
HEAP32[($1_1 + 24 | 0) >> 2] = 1;
$14_1 = HEAPF64[($5_1 + 4832 | 0) >> 3];
$2_1 = $14_1 * 1.0e3;
$12_1 = Math_floor($2_1);
label$36 : {
if ($2_1 - $12_1 != .5) {
$2_1 = __wasm_nearest_f64($2_1);
break label$36;
}
$31_1 = Math_ceil($2_1);
$21_1 = $12_1;
$16_1 = __wasm_nearest_f64($2_1);
$12_1 = $14_1 * 134217729.0;
$12_1 = $12_1 - ($12_1 - $14_1);
$2_1 = ($14_1 - $12_1) * 1.0e3 + ($12_1 * 1.0e3 - $2_1);
$2_1 = $2_1 > 0.0 ? $31_1 : $2_1 < 0.0 ? $21_1 : $16_1;
}
$3_1 = HEAP32[($5_1 + 4840 | 0) >> 2];
HEAP32[($5_1 + 4840 | 0) >> 2] = 0;
HEAP32[($5_1 + 4844 | 0) >> 2] = 0;
HEAPF64[($1_1 + 88 | 0) >> 3] = $2_1 / 1.0e3;
if (!$3_1) {
break label$35
}
FUNCTION_TABLE[HEAP32[($5_1 + 4736 | 0) >> 2] | 0](HEAP32[($5_1 + 4740 | 0) >> 2], $1_1 + 24 | 0, 0);
}
$4_1 = 11;
if (HEAPU8[($5_1 + 1597 | 0) >> 0]) {
break label$33
}
HEAP32[($5_1 + 4864 | 0) >> 2] = 0;
$4_1 = HEAPU8[($5_1 + 1596 | 0) >> 0] ? 7 : 0;
}
$3_1 = $4_1;
global$0 = $1_1 + 304 | 0;
break label$4;
}
if (!$64($1_1, 67316)) {
$10_1 = $17_1 + 280 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $17_1 + 272 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $17_1 + 264 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $17_1 + 256 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $17_1 + 248 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $17_1 + 240 | 0;
HEAP32[$10_1 >> 2] = 0;
HEAP32[($10_1 + 4 | 0) >> 2] = 0;
$10_1 = $17_1;
HEAP32[($10_1 + 232 | 0) >> 2] = 0;
HEAP32[($10_1 + 236 | 0) >> 2] = 0;
HEAP32[($10_1 + 224 | 0) >> 2] = 0;
HEAP32[($10_1 + 228 | 0) >> 2] = 0;
$3_1 = 1;
if (($4_1 + -64 | 0) >>> 0 < -63 >>> 0) {
break label$4
}
$61($17_1 + 224 | 0, $6_1, $4_1);
if (($65($17_1 + 224 | 0) | 0) != ($4_1 | 0)) {
break label$4
}
$1_1 = 1;
$7_1 = $17_1 + 224 | 0;
label$39 : {
label$40 : {
if (!$7_1) {
break label$40
}
if (!HEAPU8[$7_1 >> 0]) {
break label$40
}
$11_1 = $65($7_1);
if (!$5_1) {
break label$40
}
if ($11_1 >>> 0 > 63 >>> 0) {
break label$40
}
$1_1 = 11;
if (HEAPU8[($5_1 + 1597 | 0) >> 0]) {
break label$40
}
HEAP32[($5_1 + 4864 | 0) >> 2] = 0;
$3_1 = 7;
if (HEAPU8[($5_1 + 1596 | 0) >> 0]) {
break label$39
}
$11_1 = HEAP32[($5_1 + 3088 | 0) >> 2];
if (!$11_1) {
break label$40
}
label$41 : {
if (($11_1 | 0) >= (3 | 0)) {
$20_1 = HEAP32[($5_1 + 1456 | 0) >> 2];
$25_1 = HEAP32[($5_1 + 1460 | 0) >> 2];
break label$41;
}
$3_1 = Math_imul($11_1, 496) + $5_1 | 0;
$4_1 = $3_1 + 2024 | 0;
$20_1 = HEAP32[($5_1 + 1456 | 0) >> 2];
$25_1 = HEAP32[($5_1 + 1460 | 0) >> 2];
(wasm2js_i32$0 = $4_1, wasm2js_f64$0 = $59(HEAPF64[$4_1 >> 3], HEAPF64[($5_1 + 1488 | 0) >> 3] + (+($20_1 >>> 0) + +($25_1 | 0) * 4294967296.0) / +(HEAP32[($5_1 + 1388 | 0) >> 2] | 0))), HEAPF64[wasm2js_i32$0 >> 3] = wasm2js_f64$0;
$8_1 = $3_1 + 1968 | 0;
if (HEAP32[$8_1 >> 2] | HEAP32[($8_1 + 4 | 0) >> 2] | 0) {
break label$40
}
}
if ($20_1 | $25_1 | 0) {
break label$40
}
$19_1 = $5_1 + 1600 | 0;
$5($5_1, $19_1, $11_1, $5_1 + 4872 | 0);
$6_1 = $5_1 + 3100 | 0;
$11_1 = 0;
$4_1 = 0;
label$43 : {
$3_1 = HEAP32[($5_1 + 3096 | 0) >> 2];
if (($3_1 | 0) <= (0 | 0)) {
break label$43
}
$1_1 = $6_1;
label$44 : {
label$45 : while (1) {
if (!$64($1_1, $7_1)) {
break label$44
}
$1_1 = $1_1 - -64 | 0;
$4_1 = $4_1 + 1 | 0;
if (($4_1 | 0) != ($3_1 | 0)) {
continue label$45
}
break label$45;
};
$4_1 = $3_1;
}
if (($4_1 | 0) != (16 | 0)) {
break label$43
}
$3_1 = 12;
break label$39;
}
$1_1 = $4_1 + 1 | 0;
HEAP32[($5_1 + 3096 | 0) >> 2] = ($1_1 | 0) < ($3_1 | 0) ? $3_1 : $1_1;
$26_1 = $62(($4_1 << 6 | 0) + $6_1 | 0, $7_1, $65($7_1) + 1 | 0);
$7_1 = HEAP32[($5_1 + 4884 | 0) >> 2];
label$46 : {
if (($7_1 | 0) < (0 | 0)) {
break label$46
}
$11_1 = HEAP32[($5_1 + 76 | 0) >> 2];
if (!$7_1) {
break label$46
}
label$47 : while (1) {
$11_1 = ($65($11_1) + $11_1 | 0) + 1 | 0;
$7_1 = $7_1 - 1 | 0;
if ($7_1) {
continue label$47
}
break label$47;
};
}
$3_1 = (($4_1 << 4 | 0) + $5_1 | 0) + 4124 | 0;
$29_1 = HEAP32[($5_1 + 4872 | 0) >> 2];
$7_1 = 0;
$6_1 = HEAP32[($5_1 + 4876 | 0) >> 2];
label$48 : {
if (($6_1 | 0) == (15 | 0)) {
break label$48
}
$7_1 = HEAP32[($5_1 + 516 | 0) >> 2];
if (!$6_1) {
break label$48
}
$1_1 = $6_1;
label$49 : while (1) {
$7_1 = ($65($7_1) + $7_1 | 0) + 1 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue label$49
}
break label$49;
};
}
HEAP32[($3_1 + 4 | 0) >> 2] = $29_1;
HEAP32[$3_1 >> 2] = $26_1;
HEAP32[($3_1 + 12 | 0) >> 2] = $7_1;
HEAP32[($3_1 + 8 | 0) >> 2] = $11_1;
HEAP32[((($4_1 << 2 | 0) + $5_1 | 0) + 4380 | 0) >> 2] = $6_1;
$8_1 = HEAP32[($5_1 + 4900 | 0) >> 2];
$7_1 = ($4_1 << 3 | 0) + $5_1 | 0;
$9_1 = $7_1 + 4448 | 0;
HEAP32[$9_1 >> 2] = HEAP32[($5_1 + 4896 | 0) >> 2];
HEAP32[($9_1 + 4 | 0) >> 2] = $8_1;
$1_1 = $7_1 + 4576 | 0;
$2_1 = 0.0;
label$50 : {
if ((HEAPU8[($5_1 + 4912 | 0) >> 0] | 0) != (1 | 0)) {
break label$50
}
$2_1 = 0.0;
if (HEAPU8[($5_1 + 4913 | 0) >> 0]) {
break label$50
}
$2_1 = HEAPF64[(HEAP32[($5_1 + 4988 | 0) >> 2] + (HEAP32[($5_1 + 72 | 0) >> 2] << 3 | 0) | 0) >> 3];
}
HEAPF64[$1_1 >> 3] = $2_1;
$2($5_1, $19_1, HEAP32[($5_1 + 1236 | 0) >> 2], 1);
$2($5_1, $5_1 + 2096 | 0, HEAP32[($5_1 + 1236 | 0) >> 2], 1);
$2($5_1, $5_1 + 2592 | 0, HEAP32[($5_1 + 1236 | 0) >> 2], 1);
HEAPF64[HEAP32[($5_1 + 1556 | 0) >> 2] >> 3] = HEAPF64[($5_1 + 360 | 0) >> 3];
$1_1 = 0;
HEAP32[($5_1 + 3088 | 0) >> 2] = 0;
HEAP32[($5_1 + 1560 | 0) >> 2] = 1;
HEAP32[($5_1 + 1564 | 0) >> 2] = 0;
HEAP8[($5_1 + 1596 | 0) >> 0] = 0;
HEAP32[($5_1 + 1568 | 0) >> 2] = 0;
HEAP32[($5_1 + 1572 | 0) >> 2] = 2146435072;
$9($5_1, 0.0);
}
$3_1 = $1_1;
}
break label$4;
}
if (!$64($1_1, 67191)) {
$6_1 = $17_1 + 24 | 0;
$1_1 = 1;
label$52 : {
label$53 : {
if (!$5_1) {
break label$53
}
if (!$6_1) {
break label$53
}
$1_1 = 11;
if (HEAPU8[($5_1 + 1597 | 0) >> 0]) {
break label$53
}
HEAP32[($5_1 + 4864 | 0) >> 2] = 0;
$3_1 = 7;
if (HEAPU8[($5_1 + 1596 | 0) >> 0]) {
break label$52
}
if ((HEAP32[($5_1 + 1592 | 0) >> 2] | 0) == (2 | 0)) {
break label$53
}
$1_1 = HEAP32[($5_1 + 3088 | 0) >> 2];
$3_1 = 9;
if (($1_1 | 0) == (3 | 0)) {
break label$52
}
$4_1 = $5_1 + 1600 | 0;
$1_1 = $4_1 + Math_imul($1_1, 496) | 0;
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $59(HEAPF64[($1_1 + 424 | 0) >> 3], HEAPF64[($5_1 + 1488 | 0) >> 3] + (+(HEAP32[($5_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($5_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($5_1 + 1388 | 0) >> 2] | 0))), HEAPF64[(wasm2js_i32$0 + 424 | 0) >> 3] = wasm2js_f64$0;
$4($5_1, $1_1, 15);
$1_1 = Math_imul(HEAP32[($5_1 + 3088 | 0) >> 2], 496) + $4_1 | 0;
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $59(HEAPF64[($1_1 + 424 | 0) >> 3], HEAPF64[($5_1 + 1488 | 0) >> 3] + (+(HEAP32[($5_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($5_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($5_1 + 1388 | 0) >> 2] | 0))), HEAPF64[(wasm2js_i32$0 + 424 | 0) >> 3] = wasm2js_f64$0;
$17($5_1, $1_1, 1, $6_1);
$1_1 = 0;
}
$3_1 = $1_1;
}
if ($3_1) {
break label$3
}
$1_1 = $28(HEAP32[$0_1 >> 2], 0, 0);
$3_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$5_1 = $1_1 + 1 | 0;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$6_1 = $5_1 + $4_1 | 0;
label$54 : {
if ($6_1 >>> 0 > HEAP32[($0_1 + 16 | 0) >> 2] >>> 0) {
$3_1 = $55($3_1, $6_1);
if (!$3_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
break label$2;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $6_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $3_1;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$54;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$3_1 | 0;
if (!$3_1) {
break label$2
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $1_1 + $4_1 | 0;
$28(HEAP32[$0_1 >> 2], $3_1 + $4_1 | 0, $5_1);
break label$2;
}
if (!$64($1_1, 67201)) {
$4_1 = $17_1 + 24 | 0;
$1_1 = 1;
label$58 : {
label$59 : {
if (!$5_1) {
break label$59
}
if (!$4_1) {
break label$59
}
$1_1 = 11;
if (HEAPU8[($5_1 + 1597 | 0) >> 0]) {
break label$59
}
HEAP32[($5_1 + 4864 | 0) >> 2] = 0;
$3_1 = 7;
if (HEAPU8[($5_1 + 1596 | 0) >> 0]) {
break label$58
}
if ((HEAP32[($5_1 + 1592 | 0) >> 2] | 0) == (2 | 0)) {
break label$59
}
$1_1 = 9;
if ((HEAP32[($5_1 + 3088 | 0) >> 2] | 0) == (3 | 0)) {
break label$59
}
$8($5_1);
$9($5_1, 0.0);
HEAPF64[HEAP32[($5_1 + 1556 | 0) >> 2] >> 3] = HEAPF64[($5_1 + 360 | 0) >> 3];
HEAP32[($5_1 + 1560 | 0) >> 2] = 1;
HEAP32[($5_1 + 1564 | 0) >> 2] = 0;
HEAP32[($5_1 + 1568 | 0) >> 2] = 0;
HEAP32[($5_1 + 1572 | 0) >> 2] = 2146435072;
$1_1 = 7;
if (HEAPU8[($5_1 + 1596 | 0) >> 0]) {
break label$59
}
label$60 : {
if ((HEAP32[($5_1 + 1592 | 0) >> 2] | 0) == (1 | 0)) {
HEAP32[($5_1 + 1592 | 0) >> 2] = 2;
$6_1 = $5_1 + 1600 | 0;
$1_1 = $6_1 + Math_imul(HEAP32[($5_1 + 3088 | 0) >> 2], 496) | 0;
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $59(HEAPF64[($1_1 + 424 | 0) >> 3], HEAPF64[($5_1 + 1488 | 0) >> 3] + (+(HEAP32[($5_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($5_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($5_1 + 1388 | 0) >> 2] | 0))), HEAPF64[(wasm2js_i32$0 + 424 | 0) >> 3] = wasm2js_f64$0;
$4($5_1, $1_1, 15);
$1_1 = Math_imul(HEAP32[($5_1 + 3088 | 0) >> 2], 496) + $6_1 | 0;
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $59(HEAPF64[($1_1 + 424 | 0) >> 3], HEAPF64[($5_1 + 1488 | 0) >> 3] + (+(HEAP32[($5_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($5_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($5_1 + 1388 | 0) >> 2] | 0))), HEAPF64[(wasm2js_i32$0 + 424 | 0) >> 3] = wasm2js_f64$0;
$17($5_1, $1_1, 1, $4_1);
break label$60;
}
$6_1 = $5_1 + 1600 | 0;
$1_1 = $6_1 + Math_imul(HEAP32[($5_1 + 3088 | 0) >> 2], 496) | 0;
(wasm2js_i32$0 = $1_1, wasm2js_f64$0 = $59(HEAPF64[($1_1 + 424 | 0) >> 3], HEAPF64[($5_1 + 1488 | 0) >> 3] + (+(HEAP32[($5_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($5_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($5_1 + 1388 | 0) >> 2] | 0))), HEAPF64[(wasm2js_i32$0 + 424 | 0) >> 3] = wasm2js_f64$0;
$4($5_1, $1_1, 15);
$1_1 = HEAP32[($5_1 + 3088 | 0) >> 2] + 1 | 0;
HEAP32[($5_1 + 3088 | 0) >> 2] = $1_1;
$17($5_1, $6_1, $1_1, $4_1);
}
$1_1 = 0;
}
$3_1 = $1_1;
}
if ($3_1) {
break label$3
}
$1_1 = $28(HEAP32[$0_1 >> 2], 0, 0);
$3_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$5_1 = $1_1 + 1 | 0;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$6_1 = $5_1 + $4_1 | 0;
label$62 : {
if ($6_1 >>> 0 > HEAP32[($0_1 + 16 | 0) >> 2] >>> 0) {
$3_1 = $55($3_1, $6_1);
if (!$3_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
break label$2;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $6_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $3_1;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$62;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$3_1 | 0;
if (!$3_1) {
break label$2
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $1_1 + $4_1 | 0;
$28(HEAP32[$0_1 >> 2], $3_1 + $4_1 | 0, $5_1);
break label$2;
}
if (!$64($1_1, 67466)) {
$29_1 = $17_1 + 4 | 0;
$11_1 = global$0 - 160 | 0;
global$0 = $11_1;
$7_1 = 1;
label$66 : {
if (!$5_1) {
break label$66
}
if (!$29_1) {
break label$66
}
if (HEAPU8[($5_1 + 1597 | 0) >> 0]) {
$7_1 = 11;
break label$66;
}
HEAP32[($5_1 + 4864 | 0) >> 2] = 0;
$7_1 = 7;
if (HEAPU8[($5_1 + 1596 | 0) >> 0]) {
break label$66
}
$4_1 = HEAP32[($5_1 + 3096 | 0) >> 2];
if (!$4_1) {
$7_1 = 11;
break label$66;
}
$7_1 = 11;
if (HEAP32[($5_1 + 3088 | 0) >> 2]) {
break label$66
}
$38_1 = $5_1 + 3096 | 0;
HEAP32[($5_1 + 4720 | 0) >> 2] = 0;
HEAP32[($5_1 + 4724 | 0) >> 2] = 0;
$9_1 = 13;
HEAP32[($5_1 + 4708 | 0) >> 2] = 13;
$8_1 = $5_1 + 4728 | 0;
HEAP32[$8_1 >> 2] = 0;
HEAP32[($8_1 + 4 | 0) >> 2] = 0;
$1_1 = 1;
label$69 : {
label$70 : {
label$71 : {
if (($4_1 | 0) <= (0 | 0)) {
$7_1 = 1
} else {
$15_1 = $5_1 + 4720 | 0;
$19_1 = $5_1 + 4128 | 0;
$6_1 = $5_1 + 4380 | 0;
$7_1 = $5_1 + 4448 | 0;
$1_1 = 0;
label$74 : while (1) {
$8_1 = HEAP32[($7_1 + 4 | 0) >> 2];
$32_1 = $32_1 | HEAP32[$7_1 >> 2] | 0;
HEAP32[$15_1 >> 2] = $32_1;
$33_1 = $8_1 | $33_1 | 0;
HEAP32[($15_1 + 4 | 0) >> 2] = $33_1;
if (HEAP32[$7_1 >> 2] | HEAP32[($7_1 + 4 | 0) >> 2] | 0) {
$3_1 = $3_1 | (1 << $1_1 | 0) | 0;
HEAP32[($5_1 + 4728 | 0) >> 2] = $3_1;
}
$35_1 = HEAP32[$19_1 >> 2];
if ($35_1) {
$26_1 = $26_1 | (1 << $1_1 | 0) | 0;
HEAP32[($5_1 + 4732 | 0) >> 2] = $26_1;
}
$35_1 = ($35_1 | 0) == (2 | 0);
if ((HEAP32[$6_1 >> 2] | 0) == (14 | 0)) {
HEAP32[($5_1 + 4708 | 0) >> 2] = 14;
$9_1 = 14;
}
$37_1 = $35_1 | $37_1 | 0;
$7_1 = $7_1 + 8 | 0;
$19_1 = $19_1 + 16 | 0;
$6_1 = $6_1 + 4 | 0;
$1_1 = $1_1 + 1 | 0;
if (($1_1 | 0) != ($4_1 | 0)) {
continue label$74
}
break label$74;
};
if ($32_1 | $33_1 | 0) {
break label$71
}
$1_1 = $4_1 & 3 | 0;
label$78 : {
if ($4_1 >>> 0 < 4 >>> 0) {
$2_1 = 1.0;
$19_1 = 0;
break label$78;
}
$7_1 = $5_1 + 4600 | 0;
$6_1 = $4_1 & 2147483644 | 0;
$2_1 = 1.0;
$19_1 = 0;
label$80 : while (1) {
$14_1 = HEAPF64[($7_1 - 24 | 0) >> 3];
$22_1 = HEAPF64[($7_1 - 16 | 0) >> 3];
$16_1 = HEAPF64[($7_1 - 8 | 0) >> 3];
$23_1 = HEAPF64[$7_1 >> 3];
$12_1 = $12_1 + $14_1 + $22_1 + $16_1 + $23_1;
$7_1 = $7_1 + 32 | 0;
$2_1 = $58($58($58($58($2_1, $14_1), $22_1), $16_1), $23_1);
$19_1 = $19_1 + 4 | 0;
if (($19_1 | 0) != ($6_1 | 0)) {
continue label$80
}
break label$80;
};
}
$6_1 = $37_1 & 1 | 0;
if ($1_1) {
$7_1 = ($5_1 + ($19_1 << 3 | 0) | 0) + 4576 | 0;
label$82 : while (1) {
$14_1 = HEAPF64[$7_1 >> 3];
$12_1 = $12_1 + $14_1;
$2_1 = $58($2_1, $14_1);
$7_1 = $7_1 + 8 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue label$82
}
break label$82;
};
}
$1_1 = $6_1 ? 2 : 1;
$7_1 = $2_1 >= .5;
}
label$83 : {
$2_1 = HEAPF64[($5_1 + 280 | 0) >> 3];
if (!($2_1 < 1.0)) {
break label$83
}
if (!($7_1 & (HEAP32[($5_1 + 404 | 0) >> 2] | 0) <= ($4_1 | 0) | 0)) {
break label$83
}
if (!($2_1 <= $12_1 / +($4_1 | 0))) {
break label$83
}
$26_1 = 0;
HEAP32[($5_1 + 4732 | 0) >> 2] = 0;
$32_1 = 0;
$33_1 = 0;
break label$71;
}
if ($26_1) {
break label$70
}
$32_1 = 0;
$33_1 = 0;
$26_1 = 0;
}
$6_1 = 0;
HEAP32[($5_1 + 4704 | 0) >> 2] = 0;
$3_1 = HEAP32[($5_1 + 72 | 0) >> 2];
$37_1 = HEAP32[($5_1 + 64 | 0) >> 2];
if (($37_1 | 0) > (0 | 0)) {
$45_1 = $32_1 ^ -1 | 0;
$46_1 = $33_1 ^ -1 | 0;
$35_1 = $5_1 + 648 | 0;
$4_1 = 0;
label$85 : while (1) {
$15_1 = ($6_1 << 3 | 0) + $35_1 | 0;
$43_1 = HEAP32[$15_1 >> 2];
$44_1 = HEAP32[($15_1 + 4 | 0) >> 2];
label$86 : {
if ($45_1 & $43_1 | 0 | ($44_1 & $46_1 | 0) | 0) {
break label$86
}
$7_1 = HEAP32[($5_1 + 68 | 0) >> 2];
label$87 : {
if (($7_1 | 0) <= (0 | 0)) {
$20_1 = 0;
$25_1 = 0;
$1_1 = 0;
break label$87;
}
$47_1 = $7_1;
$48_1 = $7_1 & 2147483644 | 0;
$34_1 = 0;
$49_1 = $34_1 & 0 | 0;
$39_1 = $7_1 & 3 | 0;
$34_1 = 0;
$1_1 = 0;
$30_1 = 0;
$36_1 = 0;
$19_1 = $7_1 >>> 0 < 4 >>> 0;
$20_1 = 0;
$25_1 = 0;
label$89 : while (1) {
$10_1 = $44_1;
$9_1 = $43_1;
$15_1 = $30_1;
$13_1 = $15_1 & 31 | 0;
if (($15_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$9_1 = $10_1 >>> $13_1 | 0
} else {
$9_1 = (((1 << $13_1 | 0) - 1 | 0) & $10_1 | 0) << (32 - $13_1 | 0) | 0 | ($9_1 >>> $13_1 | 0) | 0
}
if ($9_1 & 1 | 0) {
$7_1 = 0;
$24_1 = 0;
$15_1 = 0;
if (!$19_1) {
label$92 : while (1) {
$9_1 = $15_1;
$10_1 = $36_1;
$8_1 = $9_1;
$7_1 = ((($8_1 | 0) == ($10_1 | 0) & $24_1 >>> 0 > $30_1 >>> 0 | 0 | $8_1 >>> 0 > $10_1 >>> 0 | 0) + $7_1 | 0) + (($8_1 | 0) == ($10_1 | 0) & $24_1 >>> 0 >= $30_1 >>> 0 | 0 | $8_1 >>> 0 > $10_1 >>> 0 | 0) | 0;
$9_1 = 2;
$13_1 = $24_1 + $9_1 | 0;
$18_1 = $9_1 >>> 0 > $13_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$9_1 = $13_1;
$10_1 = $18_1;
$18_1 = $36_1;
$9_1 = (($10_1 | 0) == ($18_1 | 0) & $9_1 >>> 0 > $30_1 >>> 0 | 0 | $10_1 >>> 0 > $18_1 >>> 0 | 0) + $7_1 | 0;
$10_1 = 3;
$8_1 = $10_1 + $24_1 | 0;
$13_1 = $15_1;
$13_1 = $8_1 >>> 0 < $10_1 >>> 0 ? $13_1 + 1 | 0 : $13_1;
$10_1 = $9_1;
$9_1 = $13_1;
$13_1 = $18_1;
$7_1 = $10_1 + (($9_1 | 0) == ($13_1 | 0) & $8_1 >>> 0 > $30_1 >>> 0 | 0 | $9_1 >>> 0 > $13_1 >>> 0 | 0) | 0;
$9_1 = 4;
$18_1 = $24_1 + $9_1 | 0;
$8_1 = $15_1;
$8_1 = $9_1 >>> 0 > $18_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
$24_1 = $18_1;
$15_1 = $8_1;
if (($18_1 | 0) != ($48_1 | 0) | ($8_1 | 0) != ($49_1 | 0) | 0) {
continue label$92
}
break label$92;
}
}
if ($39_1 | $34_1 | 0) {
$10_1 = $39_1;
$18_1 = $34_1;
label$94 : while (1) {
$8_1 = $36_1;
$7_1 = (($8_1 | 0) == ($15_1 | 0) & $24_1 >>> 0 > $30_1 >>> 0 | 0 | $8_1 >>> 0 < $15_1 >>> 0 | 0) + $7_1 | 0;
$8_1 = 1;
$13_1 = $8_1 + $24_1 | 0;
$24_1 = $13_1;
$15_1 = $8_1 >>> 0 > $13_1 >>> 0 ? $15_1 + 1 | 0 : $15_1;
$9_1 = $10_1;
$8_1 = 1;
$10_1 = $10_1 - $8_1 | 0;
$13_1 = $18_1 - ($8_1 >>> 0 > $9_1 >>> 0) | 0;
$18_1 = $13_1;
if ($10_1 | $13_1 | 0) {
continue label$94
}
break label$94;
};
}
$18_1 = 0;
$8_1 = 1;
$10_1 = $7_1 & 31 | 0;
if (($7_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$13_1 = $8_1 << $10_1 | 0;
$9_1 = 0;
} else {
$13_1 = ((1 << $10_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $10_1 | 0) | 0) | 0 | ($18_1 << $10_1 | 0) | 0;
$9_1 = $8_1 << $10_1 | 0;
}
$20_1 = $9_1 | $20_1 | 0;
$25_1 = $13_1 | $25_1 | 0;
$1_1 = $1_1 + 1 | 0;
}
$15_1 = $36_1;
$9_1 = 1;
$10_1 = $30_1 + $9_1 | 0;
$30_1 = $10_1;
$36_1 = $9_1 >>> 0 > $10_1 >>> 0 ? $15_1 + 1 | 0 : $15_1;
if (($10_1 | 0) != ($47_1 | 0) | ($34_1 | 0) != ($36_1 | 0) | 0) {
continue label$89
}
break label$89;
};
}
if (($1_1 | 0) <= ($4_1 | 0)) {
if (($1_1 | 0) != ($4_1 | 0)) {
break label$86
}
$15_1 = $41_1;
$8_1 = $25_1;
if (($15_1 | 0) == ($8_1 | 0) & $20_1 >>> 0 <= $42_1 >>> 0 | 0 | $8_1 >>> 0 < $15_1 >>> 0 | 0) {
break label$86
}
}
$3_1 = $6_1;
$4_1 = $1_1;
$42_1 = $20_1;
$41_1 = $25_1;
}
$6_1 = $6_1 + 1 | 0;
if (($37_1 | 0) != ($6_1 | 0)) {
continue label$85
}
break label$85;
};
}
HEAP32[($5_1 + 4712 | 0) >> 2] = $3_1;
$7_1 = $32_1 | $33_1 | 0 ? 67862 : 67854;
break label$69;
}
HEAP32[($5_1 + 4712 | 0) >> 2] = -1;
HEAP32[($5_1 + 4704 | 0) >> 2] = $1_1;
$7_1 = 66999;
label$96 : {
switch ($1_1 | 0) {
case 0:
$7_1 = 67854;
break label$69;
case 2:
break label$96;
default:
break label$69;
};
}
$7_1 = HEAP32[($5_1 + 512 | 0) >> 2];
label$98 : while (1) {
$7_1 = ($65($7_1) + $7_1 | 0) + 1 | 0;
$9_1 = $9_1 - 1 | 0;
if ($9_1) {
continue label$98
}
break label$98;
};
}
$1_1 = $11_1 + 48 | 0;
HEAP32[$1_1 >> 2] = 0;
HEAP32[($1_1 + 4 | 0) >> 2] = 0;
$8_1 = $11_1 + 56 | 0;
HEAP32[$8_1 >> 2] = 0;
HEAP32[($8_1 + 4 | 0) >> 2] = 0;
$8_1 = $11_1 + 40 | 0;
HEAP32[$8_1 >> 2] = 0;
HEAP32[($8_1 + 4 | 0) >> 2] = 0;
$8_1 = $11_1 + 32 | 0;
HEAP32[$8_1 >> 2] = 0;
HEAP32[($8_1 + 4 | 0) >> 2] = 0;
$8_1 = $11_1 + 24 | 0;
HEAP32[$8_1 >> 2] = 0;
HEAP32[($8_1 + 4 | 0) >> 2] = 0;
HEAP32[$1_1 >> 2] = $38_1;
HEAP32[($11_1 + 16 | 0) >> 2] = 0;
HEAP32[($11_1 + 20 | 0) >> 2] = 0;
HEAP32[($11_1 + 16 | 0) >> 2] = $5_1;
HEAP32[($11_1 + 52 | 0) >> 2] = $26_1;
HEAP32[($5_1 + 5132 | 0) >> 2] = 0;
HEAP32[($5_1 + 5136 | 0) >> 2] = 0;
HEAP32[($5_1 + 5128 | 0) >> 2] = $5_1 + 5024 | 0;
HEAP32[($5_1 + 5124 | 0) >> 2] = 0;
HEAP32[($5_1 + 5120 | 0) >> 2] = $7_1;
$8_1 = $5_1 + 5140 | 0;
HEAP32[$8_1 >> 2] = 0;
HEAP32[($8_1 + 4 | 0) >> 2] = 0;
HEAP32[($5_1 + 5152 | 0) >> 2] = 0;
HEAP32[($5_1 + 5156 | 0) >> 2] = 2146959360;
$7_1 = HEAP32[($5_1 + 5016 | 0) >> 2];
HEAP32[($5_1 + 5020 | 0) >> 2] = $7_1;
$1_1 = (HEAP32[($5_1 + 640 | 0) >> 2] + Math_imul(HEAP32[($5_1 + 68 | 0) >> 2], 96) | 0) + 2496 | 0;
if ($1_1) {
HEAP8[$7_1 >> 0] = 0;
$26_1 = HEAP32[($5_1 + 4732 | 0) >> 2];
}
HEAP32[($11_1 + 12 | 0) >> 2] = 0;
HEAP32[($11_1 + 8 | 0) >> 2] = $1_1;
HEAP32[($11_1 + 4 | 0) >> 2] = $7_1;
if ($26_1) {
$18($11_1 + 4 | 0, HEAP32[($5_1 + 576 | 0) >> 2], $11_1 + 16 | 0)
}
$19_1 = $5_1 + 5016 | 0;
label$101 : {
label$102 : {
switch (HEAP32[($5_1 + 4704 | 0) >> 2] | 0) {
case 0:
$7_1 = HEAP32[($5_1 + 4728 | 0) >> 2];
$24_1 = HEAP32[($5_1 + 4720 | 0) >> 2];
$15_1 = HEAP32[($5_1 + 4724 | 0) >> 2];
HEAP32[($11_1 + 92 | 0) >> 2] = 0;
HEAP32[($11_1 + 84 | 0) >> 2] = 0;
HEAP32[($11_1 + 88 | 0) >> 2] = 0;
HEAP32[($11_1 + 72 | 0) >> 2] = $24_1;
HEAP32[($11_1 + 76 | 0) >> 2] = $15_1;
HEAP32[($11_1 + 64 | 0) >> 2] = $5_1;
HEAP32[($11_1 + 104 | 0) >> 2] = 0;
HEAP32[($11_1 + 108 | 0) >> 2] = 0;
HEAP32[($11_1 + 100 | 0) >> 2] = $7_1;
HEAP32[($11_1 + 96 | 0) >> 2] = $38_1;
HEAP32[($11_1 + 80 | 0) >> 2] = HEAP32[($5_1 + 584 | 0) >> 2];
$1_1 = $11_1 + 4 | 0;
label$105 : {
if ($15_1 | $24_1 | 0) {
$18($11_1 + 4 | 0, HEAP32[(($7_1 ? 548 : 544) + $5_1 | 0) >> 2], $11_1 - -64 | 0);
$3_1 = 568;
break label$105;
}
$9_1 = $11_1 + 140 | 0;
HEAP32[$9_1 >> 2] = 0;
HEAP32[($9_1 + 4 | 0) >> 2] = 0;
$9_1 = $11_1 + 148 | 0;
HEAP32[$9_1 >> 2] = 0;
HEAP32[($9_1 + 4 | 0) >> 2] = 0;
HEAP32[($11_1 + 156 | 0) >> 2] = 0;
HEAP32[($11_1 + 120 | 0) >> 2] = -1;
HEAP32[($11_1 + 124 | 0) >> 2] = -1;
HEAP32[($11_1 + 132 | 0) >> 2] = 0;
HEAP32[($11_1 + 136 | 0) >> 2] = 0;
HEAP32[($11_1 + 112 | 0) >> 2] = $5_1;
HEAP32[($11_1 + 128 | 0) >> 2] = HEAP32[($5_1 + 588 | 0) >> 2];
$18($11_1 + 4 | 0, HEAP32[($5_1 + 540 | 0) >> 2], $11_1 + 112 | 0);
$3_1 = 564;
}
$18($1_1, HEAP32[($3_1 + $5_1 | 0) >> 2], $11_1 - -64 | 0);
break label$101;
case 2:
$7_1 = HEAP32[($5_1 + 520 | 0) >> 2];
$1_1 = HEAP32[($5_1 + 4708 | 0) >> 2];
if ($1_1) {
label$108 : while (1) {
$7_1 = ($65($7_1) + $7_1 | 0) + 1 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue label$108
}
break label$108;
}
}
$18($11_1 + 4 | 0, $7_1, $11_1 + 16 | 0);
break label$101;
default:
break label$102;
};
}
$18($11_1 + 4 | 0, HEAP32[($5_1 + 580 | 0) >> 2], $11_1 + 16 | 0);
}
$18($11_1 + 4 | 0, HEAP32[($5_1 + 572 | 0) >> 2], $11_1 + 16 | 0);
$7_1 = 0;
$19($11_1 + 4 | 0, $19_1, 66269, $5_1, HEAP32[($5_1 + 4720 | 0) >> 2], HEAP32[($5_1 + 4724 | 0) >> 2], 0);
$25($11_1 + 4 | 0, $19_1, 66372, $38_1, HEAP32[($5_1 + 4728 | 0) >> 2]);
$25($11_1 + 4 | 0, $19_1, 67914, $38_1, HEAP32[($5_1 + 4732 | 0) >> 2]);
$19_1 = HEAP32[($5_1 + 4704 | 0) >> 2];
$1_1 = 0;
$6_1 = HEAP32[($5_1 + 4712 | 0) >> 2];
if (($6_1 | 0) >= (0 | 0)) {
$1_1 = HEAP32[(HEAP32[($5_1 + 1224 | 0) >> 2] + ($6_1 << 2 | 0) | 0) >> 2]
}
HEAP32[($29_1 + 12 | 0) >> 2] = HEAP32[($5_1 + 3096 | 0) >> 2];
HEAP32[$29_1 >> 2] = $19_1;
HEAP32[($29_1 + 8 | 0) >> 2] = HEAP32[($5_1 + 5020 | 0) >> 2];
HEAP32[($29_1 + 4 | 0) >> 2] = $1_1;
HEAP32[($29_1 + 16 | 0) >> 2] = $5_1 + 4124 | 0;
HEAP32[($5_1 + 4864 | 0) >> 2] = 2;
}
global$0 = $11_1 + 160 | 0;
$3_1 = $7_1;
if ($3_1) {
break label$3
}
$1_1 = $28(HEAP32[$0_1 >> 2], 0, 0);
$3_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$5_1 = $1_1 + 1 | 0;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$6_1 = $5_1 + $4_1 | 0;
label$110 : {
if ($6_1 >>> 0 > HEAP32[($0_1 + 16 | 0) >> 2] >>> 0) {
$3_1 = $55($3_1, $6_1);
if (!$3_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
break label$2;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $6_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $3_1;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$110;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$3_1 | 0;
if (!$3_1) {
break label$2
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $1_1 + $4_1 | 0;
$28(HEAP32[$0_1 >> 2], $3_1 + $4_1 | 0, $5_1);
break label$2;
}
if (!$64($1_1, 67364)) {
$4_1 = $17_1 + 24 | 0;
$6_1 = 1;
label$114 : {
if (!$5_1) {
break label$114
}
if (!$4_1) {
break label$114
}
$6_1 = 11;
if (HEAPU8[($5_1 + 1597 | 0) >> 0]) {
break label$114
}
HEAP32[($5_1 + 4864 | 0) >> 2] = 0;
$6_1 = 7;
if (HEAPU8[($5_1 + 1596 | 0) >> 0]) {
break label$114
}
$6_1 = 11;
if (!HEAP32[($5_1 + 1592 | 0) >> 2]) {
break label$114
}
$6_1 = 0;
$12_1 = HEAPF64[($5_1 + 4792 | 0) >> 3];
$1_1 = HEAP32[($5_1 + 68 | 0) >> 2];
label$115 : {
if (($1_1 | 0) <= (0 | 0)) {
$3_1 = HEAP32[($5_1 + 4784 | 0) >> 2];
break label$115;
}
$3_1 = HEAP32[($5_1 + 4784 | 0) >> 2];
label$117 : while (1) {
$9_1 = $3_1 + $6_1 | 0;
if ($12_1 == 0.0) {
$2_1 = nan
} else {
$13_1 = $6_1 + HEAP32[($5_1 + 4748 | 0) >> 2] | 0;
$22_1 = HEAPF64[($5_1 + 456 | 0) >> 3] * (+(HEAP32[$13_1 >> 2] >>> 0) + +(HEAP32[($13_1 + 4 | 0) >> 2] | 0) * 4294967296.0) / $12_1;
$2_1 = $22_1 * 100.0;
$23_1 = Math_floor($2_1);
label$120 : {
if ($2_1 - $23_1 != .5) {
$2_1 = __wasm_nearest_f64($2_1);
break label$120;
}
$16_1 = Math_ceil($2_1);
$21_1 = __wasm_nearest_f64($2_1);
$14_1 = $22_1 * 134217729.0;
$14_1 = $14_1 - ($14_1 - $22_1);
$2_1 = ($22_1 - $14_1) * 100.0 + ($14_1 * 100.0 - $2_1);
$2_1 = $2_1 > 0.0 ? $16_1 : $2_1 < 0.0 ? $23_1 : $21_1;
}
$2_1 = $2_1 / 100.0;
}
HEAPF64[$9_1 >> 3] = $2_1;
$6_1 = $6_1 + 8 | 0;
$1_1 = $1_1 - 1 | 0;
if ($1_1) {
continue label$117
}
break label$117;
};
}
$22_1 = 0.0;
if ($12_1 != 0.0) {
$22_1 = $12_1 / HEAPF64[($5_1 + 4832 | 0) >> 3];
$2_1 = $22_1 * 1.0e4;
$23_1 = Math_floor($2_1);
label$123 : {
if ($2_1 - $23_1 != .5) {
$2_1 = __wasm_nearest_f64($2_1);
break label$123;
}
$16_1 = Math_ceil($2_1);
$21_1 = __wasm_nearest_f64($2_1);
$14_1 = $22_1 * 134217729.0;
$14_1 = $14_1 - ($14_1 - $22_1);
$2_1 = ($22_1 - $14_1) * 1.0e4 + ($14_1 * 1.0e4 - $2_1);
$2_1 = $2_1 > 0.0 ? $16_1 : $2_1 < 0.0 ? $23_1 : $21_1;
}
$22_1 = $2_1 / 1.0e4;
}
$7_1 = HEAP32[($5_1 + 4748 | 0) >> 2];
$20_1 = HEAP32[($5_1 + 4776 | 0) >> 2];
$25_1 = HEAP32[($5_1 + 4780 | 0) >> 2];
$39_1 = HEAP32[($5_1 + 4752 | 0) >> 2];
$34_1 = HEAP32[($5_1 + 4756 | 0) >> 2];
$10_1 = HEAP32[($5_1 + 4768 | 0) >> 2];
$18_1 = HEAP32[($5_1 + 4772 | 0) >> 2];
$42_1 = HEAP32[($5_1 + 4760 | 0) >> 2];
$41_1 = HEAP32[($5_1 + 4764 | 0) >> 2];
$11_1 = HEAP32[($5_1 + 4840 | 0) >> 2];
$2_1 = $12_1 * 1.0e3;
$23_1 = Math_floor($2_1);
label$125 : {
if ($2_1 - $23_1 != .5) {
$2_1 = __wasm_nearest_f64($2_1);
break label$125;
}
$16_1 = Math_ceil($2_1);
$21_1 = __wasm_nearest_f64($2_1);
$14_1 = $12_1 * 134217729.0;
$14_1 = $14_1 - ($14_1 - $12_1);
$2_1 = ($12_1 - $14_1) * 1.0e3 + ($14_1 * 1.0e3 - $2_1);
$2_1 = $2_1 > 0.0 ? $16_1 : $2_1 < 0.0 ? $23_1 : $21_1;
}
$23_1 = $2_1 / 1.0e3;
$12_1 = HEAPF64[($5_1 + 4800 | 0) >> 3];
$2_1 = $12_1 * 1.0e3;
$14_1 = Math_floor($2_1);
label$127 : {
if ($2_1 - $14_1 != .5) {
$2_1 = __wasm_nearest_f64($2_1);
break label$127;
}
$16_1 = Math_ceil($2_1);
$21_1 = __wasm_nearest_f64($2_1);
$27_1 = $12_1 * 134217729.0;
$27_1 = $27_1 - ($27_1 - $12_1);
$2_1 = ($12_1 - $27_1) * 1.0e3 + ($27_1 * 1.0e3 - $2_1);
$2_1 = $2_1 > 0.0 ? $16_1 : $2_1 < 0.0 ? $14_1 : $21_1;
}
$14_1 = $2_1 / 1.0e3;
$12_1 = HEAPF64[($5_1 + 4808 | 0) >> 3];
$2_1 = $12_1 * 1.0e3;
$27_1 = Math_floor($2_1);
label$129 : {
if ($2_1 - $27_1 != .5) {
$2_1 = __wasm_nearest_f64($2_1);
break label$129;
}
$16_1 = Math_ceil($2_1);
$21_1 = __wasm_nearest_f64($2_1);
$28_1 = $12_1 * 134217729.0;
$28_1 = $28_1 - ($28_1 - $12_1);
$2_1 = ($12_1 - $28_1) * 1.0e3 + ($28_1 * 1.0e3 - $2_1);
$2_1 = $2_1 > 0.0 ? $16_1 : $2_1 < 0.0 ? $27_1 : $21_1;
}
$27_1 = $2_1 / 1.0e3;
$12_1 = HEAPF64[($5_1 + 4824 | 0) >> 3];
$2_1 = $12_1 * 1.0e3;
$28_1 = Math_floor($2_1);
label$131 : {
if ($2_1 - $28_1 != .5) {
$2_1 = __wasm_nearest_f64($2_1);
break label$131;
}
$31_1 = Math_ceil($2_1);
$21_1 = __wasm_nearest_f64($2_1);
$16_1 = $12_1 * 134217729.0;
$16_1 = $16_1 - ($16_1 - $12_1);
$2_1 = ($12_1 - $16_1) * 1.0e3 + ($16_1 * 1.0e3 - $2_1);
$2_1 = $2_1 > 0.0 ? $31_1 : $2_1 < 0.0 ? $28_1 : $21_1;
}
$28_1 = $2_1 / 1.0e3;
$12_1 = HEAPF64[($5_1 + 4816 | 0) >> 3];
$2_1 = $12_1 * 1.0e3;
$16_1 = Math_floor($2_1);
label$133 : {
if ($2_1 - $16_1 != .5) {
$2_1 = __wasm_nearest_f64($2_1);
break label$133;
}
$50_1 = Math_ceil($2_1);
$21_1 = $16_1;
$31_1 = __wasm_nearest_f64($2_1);
$16_1 = $12_1 * 134217729.0;
$16_1 = $16_1 - ($16_1 - $12_1);
$2_1 = ($12_1 - $16_1) * 1.0e3 + ($16_1 * 1.0e3 - $2_1);
$2_1 = $2_1 > 0.0 ? $50_1 : $2_1 < 0.0 ? $21_1 : $31_1;
}
$6_1 = 0;
$1_1 = $63($4_1, 0, 104);
HEAP32[($1_1 + 104 | 0) >> 2] = $11_1;
HEAPF64[($1_1 + 192 | 0) >> 3] = $2_1 / 1.0e3;
HEAPF64[($1_1 + 184 | 0) >> 3] = $28_1;
HEAPF64[($1_1 + 176 | 0) >> 3] = $27_1;
HEAPF64[($1_1 + 168 | 0) >> 3] = $14_1;
HEAPF64[($1_1 + 160 | 0) >> 3] = $23_1;
HEAPF64[($1_1 + 152 | 0) >> 3] = $22_1;
HEAP32[($1_1 + 136 | 0) >> 2] = $20_1;
HEAP32[($1_1 + 140 | 0) >> 2] = $25_1;
HEAP32[($1_1 + 128 | 0) >> 2] = $39_1;
HEAP32[($1_1 + 132 | 0) >> 2] = $34_1;
HEAP32[($1_1 + 120 | 0) >> 2] = $10_1;
HEAP32[($1_1 + 124 | 0) >> 2] = $18_1;
HEAP32[($1_1 + 112 | 0) >> 2] = $42_1;
HEAP32[($1_1 + 116 | 0) >> 2] = $41_1;
HEAP32[($1_1 + 148 | 0) >> 2] = $3_1;
HEAP32[($1_1 + 144 | 0) >> 2] = $7_1;
$3_1 = $5_1 + 1600 | 0;
$4_1 = $3_1 + Math_imul(HEAP32[($5_1 + 3088 | 0) >> 2], 496) | 0;
(wasm2js_i32$0 = $4_1, wasm2js_f64$0 = $59(HEAPF64[($4_1 + 424 | 0) >> 3], HEAPF64[($5_1 + 1488 | 0) >> 3] + (+(HEAP32[($5_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($5_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($5_1 + 1388 | 0) >> 2] | 0))), HEAPF64[(wasm2js_i32$0 + 424 | 0) >> 3] = wasm2js_f64$0;
$4($5_1, $4_1, 15);
$4_1 = Math_imul(HEAP32[($5_1 + 3088 | 0) >> 2], 496) + $3_1 | 0;
(wasm2js_i32$0 = $4_1, wasm2js_f64$0 = $59(HEAPF64[($4_1 + 424 | 0) >> 3], HEAPF64[($5_1 + 1488 | 0) >> 3] + (+(HEAP32[($5_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($5_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($5_1 + 1388 | 0) >> 2] | 0))), HEAPF64[(wasm2js_i32$0 + 424 | 0) >> 3] = wasm2js_f64$0;
$17($5_1, $4_1, 1, $1_1);
$61($5_1 + 5160 | 0, $1_1, 200);
HEAP32[($5_1 + 4864 | 0) >> 2] = 3;
}
$3_1 = $6_1;
if ($3_1) {
break label$3
}
$1_1 = $28(HEAP32[$0_1 >> 2], 0, 0);
$3_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$5_1 = $1_1 + 1 | 0;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$6_1 = $5_1 + $4_1 | 0;
label$135 : {
if ($6_1 >>> 0 > HEAP32[($0_1 + 16 | 0) >> 2] >>> 0) {
$3_1 = $55($3_1, $6_1);
if (!$3_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
break label$2;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $6_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $3_1;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$135;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$3_1 | 0;
if (!$3_1) {
break label$2
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $1_1 + $4_1 | 0;
$28(HEAP32[$0_1 >> 2], $3_1 + $4_1 | 0, $5_1);
break label$2;
}
if (!$64($1_1, 66833)) {
$6_1 = $0_1;
$1_1 = $22($5_1);
label$139 : {
if ($1_1) {
break label$139
}
HEAP32[($5_1 + 4860 | 0) >> 2] = $6_1;
HEAP32[($5_1 + 4856 | 0) >> 2] = 8;
HEAP32[($5_1 + 1592 | 0) >> 2] = 1;
HEAP32[($5_1 + 4752 | 0) >> 2] = 0;
HEAP32[($5_1 + 4756 | 0) >> 2] = 0;
$9_1 = $5_1 + 4760 | 0;
HEAP32[$9_1 >> 2] = 0;
HEAP32[($9_1 + 4 | 0) >> 2] = 0;
$9_1 = $5_1 + 4768 | 0;
HEAP32[$9_1 >> 2] = 0;
HEAP32[($9_1 + 4 | 0) >> 2] = 0;
$9_1 = $5_1 + 4776 | 0;
HEAP32[$9_1 >> 2] = 0;
HEAP32[($9_1 + 4 | 0) >> 2] = 0;
$6_1 = HEAP32[($5_1 + 4744 | 0) >> 2];
$1_1 = 0;
$63($5_1 + 4788 | 0, 0, 68);
$63($6_1, 0, HEAP32[($5_1 + 68 | 0) >> 2] << 6 | 0);
$63(HEAP32[($5_1 + 4748 | 0) >> 2], 0, HEAP32[($5_1 + 68 | 0) >> 2] << 3 | 0);
HEAP32[($5_1 + 4736 | 0) >> 2] = 2;
HEAP32[($5_1 + 4740 | 0) >> 2] = $5_1;
if (!HEAP32[($5_1 + 60 | 0) >> 2]) {
break label$139
}
$3_1 = HEAP32[($5_1 + 68 | 0) >> 2];
if (($3_1 | 0) <= (0 | 0)) {
break label$139
}
$6_1 = $3_1 & 3 | 0;
$12_1 = HEAPF64[($5_1 + 1488 | 0) >> 3] + (+(HEAP32[($5_1 + 1456 | 0) >> 2] >>> 0) + +(HEAP32[($5_1 + 1460 | 0) >> 2] | 0) * 4294967296.0) / +(HEAP32[($5_1 + 1388 | 0) >> 2] | 0);
$11_1 = Math_imul(HEAP32[($5_1 + 3088 | 0) >> 2], 496) + $5_1 | 0;
$2_1 = HEAPF64[($11_1 + 2024 | 0) >> 3];
$4_1 = HEAP32[($11_1 + 1656 | 0) >> 2];
label$140 : {
if ($3_1 >>> 0 < 4 >>> 0) {
$3_1 = 0;
break label$140;
}
$7_1 = $3_1 & 2147483644 | 0;
$3_1 = 0;
$1_1 = $4_1;
label$142 : while (1) {
HEAP32[($1_1 + 636 | 0) >> 2] = $5_1;
HEAP32[($1_1 + 632 | 0) >> 2] = 3;
HEAP32[($1_1 + 468 | 0) >> 2] = $5_1;
HEAP32[($1_1 + 464 | 0) >> 2] = 3;
HEAP32[($1_1 + 300 | 0) >> 2] = $5_1;
HEAP32[($1_1 + 296 | 0) >> 2] = 3;
HEAP32[($1_1 + 132 | 0) >> 2] = $5_1;
HEAP32[($1_1 + 128 | 0) >> 2] = 3;
$1_1 = $1_1 + 672 | 0;
$2_1 = $59($2_1, $12_1);
$3_1 = $3_1 + 4 | 0;
if (($3_1 | 0) != ($7_1 | 0)) {
continue label$142
}
break label$142;
};
}
$7_1 = $11_1 + 1600 | 0;
if ($6_1) {
$1_1 = ($4_1 + Math_imul($3_1, 168) | 0) + 132 | 0;
label$144 : while (1) {
HEAP32[$1_1 >> 2] = $5_1;
HEAP32[($1_1 - 4 | 0) >> 2] = 3;
$1_1 = $1_1 + 168 | 0;
$2_1 = $59($2_1, $12_1);
$6_1 = $6_1 - 1 | 0;
if ($6_1) {
continue label$144
}
break label$144;
};
}
HEAPF64[($7_1 + 424 | 0) >> 3] = $2_1;
$1_1 = 0;
}
$3_1 = $1_1;
break label$4;
}
if (!$64($1_1, 67868)) {
if ($5_1) {
$1_1 = 11;
label$147 : {
if (HEAPU8[($5_1 + 1597 | 0) >> 0]) {
break label$147
}
HEAP32[($5_1 + 4864 | 0) >> 2] = 0;
if (HEAP32[($5_1 + 1592 | 0) >> 2]) {
break label$147
}
$6_1 = HEAP32[($5_1 + 3088 | 0) >> 2];
if (($6_1 | 0) <= (2 | 0)) {
$4_1 = $6_1 - 3 | 0;
$1_1 = ($5_1 + Math_imul($6_1, 496) | 0) + 1600 | 0;
label$149 : while (1) {
$2($5_1, $1_1, HEAP32[($5_1 + 1236 | 0) >> 2], 1);
$1_1 = $1_1 + 496 | 0;
$4_1 = $4_1 + 1 | 0;
if ($4_1) {
continue label$149
}
break label$149;
};
}
HEAPF64[HEAP32[($5_1 + 1556 | 0) >> 2] >> 3] = HEAPF64[($5_1 + 360 | 0) >> 3];
HEAP32[($5_1 + 3088 | 0) >> 2] = $6_1;
HEAP32[($5_1 + 1560 | 0) >> 2] = 1;
HEAP32[($5_1 + 1564 | 0) >> 2] = 0;
$1_1 = 0;
HEAP8[($5_1 + 1596 | 0) >> 0] = 0;
HEAP32[($5_1 + 1568 | 0) >> 2] = 0;
HEAP32[($5_1 + 1572 | 0) >> 2] = 2146435072;
$9($5_1, 0.0);
}
} else {
$1_1 = 1
}
$3_1 = $1_1;
break label$4;
}
$3_1 = 1;
if ($64($1_1, 65864)) {
break label$3
}
$3_1 = $22($5_1);
}
if (!$3_1) {
break label$2
}
}
$1_1 = 125;
HEAP8[($17_1 + 26 | 0) >> 0] = $1_1;
HEAP8[($17_1 + 27 | 0) >> 0] = $1_1 >>> 8 | 0;
$1_1 = ($3_1 >>> 0) / (10 >>> 0) | 0;
HEAP8[($17_1 + 24 | 0) >> 0] = $1_1 + 48 | 0;
HEAP8[($17_1 + 25 | 0) >> 0] = $3_1 - Math_imul($1_1, 10) | 0 | 48 | 0;
$1_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$6_1 = $4_1 + 11 | 0;
label$151 : {
label$152 : {
if ($6_1 >>> 0 > HEAP32[($0_1 + 16 | 0) >> 2] >>> 0) {
$1_1 = $55($1_1, $6_1);
if (!$1_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
break label$151;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $6_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $1_1;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$152;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$1_1 | 0;
if (!$1_1) {
break label$151
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $4_1 + 10 | 0;
$1_1 = $1_1 + $4_1 | 0;
$4_1 = $1_1 + 7 | 0;
$8_1 = 68035;
$8_1 = HEAPU8[$8_1 >> 0] | (HEAPU8[($8_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($8_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($8_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$4_1 >> 0] = $8_1;
HEAP8[($4_1 + 1 | 0) >> 0] = $8_1 >>> 8 | 0;
HEAP8[($4_1 + 2 | 0) >> 0] = $8_1 >>> 16 | 0;
HEAP8[($4_1 + 3 | 0) >> 0] = $8_1 >>> 24 | 0;
$13_1 = 68028;
$4_1 = $13_1;
$4_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$8_1 = HEAPU8[($13_1 + 4 | 0) >> 0] | (HEAPU8[($13_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($13_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($13_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$1_1 >> 0] = $4_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
HEAP8[($1_1 + 4 | 0) >> 0] = $8_1;
HEAP8[($1_1 + 5 | 0) >> 0] = $8_1 >>> 8 | 0;
HEAP8[($1_1 + 6 | 0) >> 0] = $8_1 >>> 16 | 0;
HEAP8[($1_1 + 7 | 0) >> 0] = $8_1 >>> 24 | 0;
}
$1_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$9_1 = HEAP32[($0_1 + 16 | 0) >> 2];
$4_1 = $3_1 >>> 0 <= 12 >>> 0 ? HEAP32[(($3_1 << 2 | 0) + 68152 | 0) >> 2] : 66e3;
$7_1 = $65($4_1);
$6_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$5_1 = ($7_1 + $6_1 | 0) + 1 | 0;
label$155 : {
label$156 : {
if ($9_1 >>> 0 < $5_1 >>> 0) {
$1_1 = $55($1_1, $5_1);
if (!$1_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
break label$155;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $5_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $1_1;
$6_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$156;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$1_1 | 0;
if (!$1_1) {
break label$155
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $7_1 + $6_1 | 0;
$61($1_1 + $6_1 | 0, $4_1, $65($4_1) + 1 | 0);
}
$1_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$6_1 = $4_1 + 12 | 0;
label$161 : {
label$162 : {
if ($6_1 >>> 0 > HEAP32[($0_1 + 16 | 0) >> 2] >>> 0) {
$1_1 = $55($1_1, $6_1);
if (!$1_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
break label$161;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $6_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $1_1;
$4_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$162;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$1_1 | 0;
if (!$1_1) {
break label$161
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $4_1 + 11 | 0;
$1_1 = $1_1 + $4_1 | 0;
$4_1 = $1_1 + 8 | 0;
$8_1 = 68011;
$8_1 = HEAPU8[$8_1 >> 0] | (HEAPU8[($8_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($8_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($8_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$4_1 >> 0] = $8_1;
HEAP8[($4_1 + 1 | 0) >> 0] = $8_1 >>> 8 | 0;
HEAP8[($4_1 + 2 | 0) >> 0] = $8_1 >>> 16 | 0;
HEAP8[($4_1 + 3 | 0) >> 0] = $8_1 >>> 24 | 0;
$13_1 = 68003;
$4_1 = $13_1;
$4_1 = HEAPU8[$4_1 >> 0] | (HEAPU8[($4_1 + 1 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($4_1 + 2 | 0) >> 0] << 16 | 0 | (HEAPU8[($4_1 + 3 | 0) >> 0] << 24 | 0) | 0) | 0;
$9_1 = HEAPU8[($13_1 + 4 | 0) >> 0] | (HEAPU8[($13_1 + 5 | 0) >> 0] << 8 | 0) | 0 | (HEAPU8[($13_1 + 6 | 0) >> 0] << 16 | 0 | (HEAPU8[($13_1 + 7 | 0) >> 0] << 24 | 0) | 0) | 0;
HEAP8[$1_1 >> 0] = $4_1;
HEAP8[($1_1 + 1 | 0) >> 0] = $4_1 >>> 8 | 0;
HEAP8[($1_1 + 2 | 0) >> 0] = $4_1 >>> 16 | 0;
HEAP8[($1_1 + 3 | 0) >> 0] = $4_1 >>> 24 | 0;
HEAP8[($1_1 + 4 | 0) >> 0] = $9_1;
HEAP8[($1_1 + 5 | 0) >> 0] = $9_1 >>> 8 | 0;
HEAP8[($1_1 + 6 | 0) >> 0] = $9_1 >>> 16 | 0;
HEAP8[($1_1 + 7 | 0) >> 0] = $9_1 >>> 24 | 0;
}
$1_1 = HEAP32[($0_1 + 12 | 0) >> 2];
$9_1 = HEAP32[($0_1 + 16 | 0) >> 2];
$6_1 = ($17_1 + 24 | 0) + ($3_1 >>> 0 < 10 >>> 0) | 0;
$5_1 = $65($6_1);
$7_1 = $5_1 + 1 | 0;
$3_1 = HEAP32[($0_1 + 20 | 0) >> 2];
$4_1 = $7_1 + $3_1 | 0;
label$165 : {
if ($9_1 >>> 0 < $4_1 >>> 0) {
$1_1 = $55($1_1, $4_1);
if (!$1_1) {
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | 1 | 0;
break label$2;
}
HEAP32[($0_1 + 16 | 0) >> 2] = $4_1;
HEAP32[($0_1 + 12 | 0) >> 2] = $1_1;
$3_1 = HEAP32[($0_1 + 20 | 0) >> 2];
break label$165;
}
HEAP32[($0_1 + 24 | 0) >> 2] = HEAP32[($0_1 + 24 | 0) >> 2] | !$1_1 | 0;
if (!$1_1) {
break label$2
}
}
HEAP32[($0_1 + 20 | 0) >> 2] = $3_1 + $5_1 | 0;
$61($1_1 + $3_1 | 0, $6_1, $7_1);
}
if (HEAP32[($0_1 + 24 | 0) >> 2]) {
break label$1
}
if (!HEAP32[($0_1 + 20 | 0) >> 2]) {
$40_1 = 68041;
break label$1;
}
$40_1 = HEAP32[($0_1 + 12 | 0) >> 2];
}
global$0 = $17_1 + 288 | 0;
return $40_1 | 0;
}

function $77($0_1, $1_1) {
$0_1 = $0_1 | 0;
$1_1 = $1_1 | 0;
var $2_1 = 0, $3_1 = 0;
$3_1 = $1_1;
$1_1 = 0;
label$1 : {
label$2 : {
if (!$0_1) {
break label$2
}
$2_1 = HEAP32[($0_1 + 4 | 0) >> 2];
if (HEAP32[($0_1 + 8 | 0) >> 2] >>> 0 >= $3_1 >>> 0) {
break label$1
}
$2_1 = $55($2_1, $3_1);
if (!$2_1) {
break label$2
}
HEAP32[($0_1 + 8 | 0) >> 2] = $3_1;
HEAP32[($0_1 + 4 | 0) >> 2] = $2_1;
$1_1 = $2_1;
}
$2_1 = $1_1;
}
return $2_1 | 0;
}

function _ZN17compiler_builtins3int3mul3Mul3mul17h070e9a1c69faec5bE($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
$5_1 = 32;
$4_1 = $5_1 & 31 | 0;
$7_1 = $2_1 >>> 16 | 0;
$8_1 = $0_1 >>> 16 | 0;
$6_1 = Math_imul($7_1, $8_1);
if ($5_1 >>> 0 >= 32 >>> 0) {
$1_1 = $1_1 >>> $4_1 | 0
} else {
$1_1 = (((1 << $4_1 | 0) - 1 | 0) & $1_1 | 0) << (32 - $4_1 | 0) | 0 | ($0_1 >>> $4_1 | 0) | 0
}
$6_1 = $6_1 + Math_imul($1_1, $2_1) | 0;
$1_1 = $2_1;
$5_1 = 32;
$4_1 = $5_1 & 31 | 0;
if ($5_1 >>> 0 >= 32 >>> 0) {
$1_1 = $3_1 >>> $4_1 | 0
} else {
$1_1 = (((1 << $4_1 | 0) - 1 | 0) & $3_1 | 0) << (32 - $4_1 | 0) | 0 | ($1_1 >>> $4_1 | 0) | 0
}
$1_1 = $6_1 + Math_imul($1_1, $0_1) | 0;
$2_1 = $2_1 & 65535 | 0;
$0_1 = $0_1 & 65535 | 0;
$6_1 = Math_imul($2_1, $0_1);
$2_1 = ($6_1 >>> 16 | 0) + Math_imul($2_1, $8_1) | 0;
$1_1 = $1_1 + ($2_1 >>> 16 | 0) | 0;
$2_1 = Math_imul($0_1, $7_1) + ($2_1 & 65535 | 0) | 0;
$1_1 = $1_1 + ($2_1 >>> 16 | 0) | 0;
$0_1 = 0;
$3_1 = $1_1;
$5_1 = 32;
$4_1 = $5_1 & 31 | 0;
if ($5_1 >>> 0 >= 32 >>> 0) {
$1_1 = $3_1 << $4_1 | 0;
$0_1 = 0;
} else {
$1_1 = ((1 << $4_1 | 0) - 1 | 0) & ($3_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($0_1 << $4_1 | 0) | 0;
$0_1 = $3_1 << $4_1 | 0;
}
i64toi32_i32$HIGH_BITS = $1_1;
return $6_1 & 65535 | 0 | ($2_1 << 16 | 0) | 0 | $0_1 | 0;
}

function _ZN17compiler_builtins3int4sdiv3Div3div17he78fc483e41d7ec7E($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
$6_1 = $1_1;
$7_1 = $0_1;
$4_1 = 63;
$8_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $6_1 >> 31 | 0;
$4_1 = $6_1 >> $8_1 | 0;
} else {
$5_1 = $6_1 >> $8_1 | 0;
$4_1 = (((1 << $8_1 | 0) - 1 | 0) & $6_1 | 0) << (32 - $8_1 | 0) | 0 | ($7_1 >>> $8_1 | 0) | 0;
}
$7_1 = $5_1;
$8_1 = $1_1 ^ $5_1 | 0;
$5_1 = $0_1 ^ $4_1 | 0;
$9_1 = $5_1 - $4_1 | 0;
$8_1 = $8_1 - (($4_1 >>> 0 > $5_1 >>> 0) + $7_1 | 0) | 0;
$7_1 = $2_1;
$4_1 = 63;
$6_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $3_1 >> 31 | 0;
$4_1 = $3_1 >> $6_1 | 0;
} else {
$5_1 = $3_1 >> $6_1 | 0;
$4_1 = (((1 << $6_1 | 0) - 1 | 0) & $3_1 | 0) << (32 - $6_1 | 0) | 0 | ($7_1 >>> $6_1 | 0) | 0;
}
$7_1 = $5_1;
$6_1 = $3_1 ^ $5_1 | 0;
$5_1 = $2_1 ^ $4_1 | 0;
$6_1 = __wasm_i64_udiv($9_1, $8_1, $5_1 - $4_1 | 0, $6_1 - (($4_1 >>> 0 > $5_1 >>> 0) + $7_1 | 0) | 0);
$9_1 = i64toi32_i32$HIGH_BITS;
$5_1 = $1_1 ^ $3_1 | 0;
$8_1 = $0_1 ^ $2_1 | 0;
$4_1 = 63;
$3_1 = $4_1 & 31 | 0;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $5_1 >> 31 | 0;
$0_1 = $5_1 >> $3_1 | 0;
} else {
$7_1 = $5_1 >> $3_1 | 0;
$0_1 = (((1 << $3_1 | 0) - 1 | 0) & $5_1 | 0) << (32 - $3_1 | 0) | 0 | ($8_1 >>> $3_1 | 0) | 0;
}
$4_1 = $0_1;
$1_1 = $7_1;
$8_1 = $7_1 ^ $9_1 | 0;
$7_1 = $6_1 ^ $4_1 | 0;
$0_1 = $7_1 - $4_1 | 0;
$6_1 = $8_1 - (($4_1 >>> 0 > $7_1 >>> 0) + $1_1 | 0) | 0;
$7_1 = $0_1;
i64toi32_i32$HIGH_BITS = $6_1;
return $7_1;
}

function _ZN17compiler_builtins3int4sdiv3Mod4mod_17h2cbb7bbf36e41d68E($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
$4_1 = $1_1;
$8_1 = $0_1;
$7_1 = 63;
$6_1 = $7_1 & 31 | 0;
if (($7_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $4_1 >> 31 | 0;
$9_1 = $4_1 >> $6_1 | 0;
} else {
$5_1 = $4_1 >> $6_1 | 0;
$9_1 = (((1 << $6_1 | 0) - 1 | 0) & $4_1 | 0) << (32 - $6_1 | 0) | 0 | ($8_1 >>> $6_1 | 0) | 0;
}
$4_1 = $9_1;
$10_1 = $5_1;
$8_1 = $1_1 ^ $5_1 | 0;
$5_1 = $0_1 ^ $4_1 | 0;
$11_1 = $5_1 - $4_1 | 0;
$6_1 = $8_1 - (($5_1 >>> 0 < $4_1 >>> 0) + $10_1 | 0) | 0;
$1_1 = $3_1;
$8_1 = $2_1;
$7_1 = 63;
$4_1 = $7_1 & 31 | 0;
if (($7_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $1_1 >> 31 | 0;
$0_1 = $1_1 >> $4_1 | 0;
} else {
$5_1 = $1_1 >> $4_1 | 0;
$0_1 = (((1 << $4_1 | 0) - 1 | 0) & $1_1 | 0) << (32 - $4_1 | 0) | 0 | ($8_1 >>> $4_1 | 0) | 0;
}
$1_1 = $5_1;
$8_1 = $3_1 ^ $5_1 | 0;
$5_1 = $0_1 ^ $2_1 | 0;
$7_1 = $0_1;
$8_1 = __wasm_i64_urem($11_1, $6_1, $5_1 - $7_1 | 0, $8_1 - (($5_1 >>> 0 < $7_1 >>> 0) + $1_1 | 0) | 0);
$5_1 = i64toi32_i32$HIGH_BITS ^ $10_1 | 0;
$6_1 = $8_1 ^ $9_1 | 0;
$7_1 = $9_1;
$0_1 = $6_1 - $7_1 | 0;
$4_1 = $5_1 - (($6_1 >>> 0 < $7_1 >>> 0) + $10_1 | 0) | 0;
$6_1 = $0_1;
i64toi32_i32$HIGH_BITS = $4_1;
return $6_1;
}

function _ZN17compiler_builtins3int4udiv10divmod_u6417h6026910b5ed08e40E($0_1, $1_1, $2_1, $3_1) {
var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0;
$6_1 = $1_1;
$7_1 = $0_1;
$5_1 = 32;
$4_1 = $5_1 & 31 | 0;
label$1 : {
label$2 : {
label$3 : {
label$4 : {
label$5 : {
label$6 : {
label$7 : {
label$8 : {
label$9 : {
label$11 : {
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$10_1 = $6_1 >>> $4_1 | 0
} else {
$10_1 = (((1 << $4_1 | 0) - 1 | 0) & $6_1 | 0) << (32 - $4_1 | 0) | 0 | ($7_1 >>> $4_1 | 0) | 0
}
if ($10_1) {
$8_1 = $2_1;
if (!$8_1) {
break label$11
}
$9_1 = $3_1;
$6_1 = $2_1;
$5_1 = 32;
$4_1 = $5_1 & 31 | 0;
if (($5_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$11_1 = $9_1 >>> $4_1 | 0
} else {
$11_1 = (((1 << $4_1 | 0) - 1 | 0) & $9_1 | 0) << (32 - $4_1 | 0) | 0 | ($6_1 >>> $4_1 | 0) | 0
}
if (!$11_1) {
break label$9
}
$10_1 = Math_clz32($11_1) - Math_clz32($10_1) | 0;
if ($10_1 >>> 0 <= 31 >>> 0) {
break label$8
}
break label$2;
}
$6_1 = 1;
$7_1 = $3_1;
if (($6_1 | 0) == ($7_1 | 0) | $7_1 >>> 0 > $6_1 >>> 0 | 0) {
break label$2
}
$10_1 = $0_1;
$8_1 = $2_1;
$10_1 = ($10_1 >>> 0) / ($8_1 >>> 0) | 0;
__wasm_intrinsics_temp_i64 = $0_1 - Math_imul($10_1, $8_1) | 0;
__wasm_intrinsics_temp_i64$hi = 0;
i64toi32_i32$HIGH_BITS = 0;
return $10_1;
}
$7_1 = $3_1;
$5_1 = $2_1;
$6_1 = 32;
$4_1 = $6_1 & 31 | 0;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$8_1 = $7_1 >>> $4_1 | 0
} else {
$8_1 = (((1 << $4_1 | 0) - 1 | 0) & $7_1 | 0) << (32 - $4_1 | 0) | 0 | ($5_1 >>> $4_1 | 0) | 0
}
if (!$0_1) {
break label$7
}
if (!$8_1) {
break label$6
}
$11_1 = $8_1 - 1 | 0;
if ($8_1 & $11_1 | 0) {
break label$6
}
$9_1 = 0;
$7_1 = $10_1 & $11_1 | 0;
$6_1 = 32;
$4_1 = $6_1 & 31 | 0;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$5_1 = $7_1 << $4_1 | 0;
$1_1 = 0;
} else {
$5_1 = ((1 << $4_1 | 0) - 1 | 0) & ($7_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($9_1 << $4_1 | 0) | 0;
$1_1 = $7_1 << $4_1 | 0;
}
__wasm_intrinsics_temp_i64 = $1_1 | $0_1 | 0;
__wasm_intrinsics_temp_i64$hi = $5_1;
$5_1 = $10_1 >>> __wasm_ctz_i32($8_1) | 0;
i64toi32_i32$HIGH_BITS = 0;
return $5_1;
}
$11_1 = $8_1 - 1 | 0;
if (!($8_1 & $11_1 | 0)) {
break label$5
}
$10_1 = (Math_clz32($8_1) + 33 | 0) - Math_clz32($10_1) | 0;
$8_1 = 0 - $10_1 | 0;
break label$3;
}
$8_1 = 63 - $10_1 | 0;
$10_1 = $10_1 + 1 | 0;
break label$3;
}
$5_1 = 0;
$11_1 = ($10_1 >>> 0) / ($8_1 >>> 0) | 0;
$7_1 = $10_1 - Math_imul($8_1, $11_1) | 0;
$6_1 = 32;
$4_1 = $6_1 & 31 | 0;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$9_1 = $7_1 << $4_1 | 0;
$0_1 = 0;
} else {
$9_1 = ((1 << $4_1 | 0) - 1 | 0) & ($7_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($5_1 << $4_1 | 0) | 0;
$0_1 = $7_1 << $4_1 | 0;
}
__wasm_intrinsics_temp_i64 = $0_1;
__wasm_intrinsics_temp_i64$hi = $9_1;
i64toi32_i32$HIGH_BITS = 0;
return $11_1;
}
$10_1 = Math_clz32($8_1) - Math_clz32($10_1) | 0;
if ($10_1 >>> 0 < 31 >>> 0) {
break label$4
}
break label$2;
}
__wasm_intrinsics_temp_i64 = $0_1 & $11_1 | 0;
__wasm_intrinsics_temp_i64$hi = 0;
if (($8_1 | 0) == (1 | 0)) {
break label$1
}
$7_1 = $1_1;
$5_1 = $0_1;
$6_1 = __wasm_ctz_i32($8_1);
$4_1 = $6_1 & 31 | 0;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$9_1 = 0;
$5_1 = $7_1 >>> $4_1 | 0;
} else {
$9_1 = $7_1 >>> $4_1 | 0;
$5_1 = (((1 << $4_1 | 0) - 1 | 0) & $7_1 | 0) << (32 - $4_1 | 0) | 0 | ($5_1 >>> $4_1 | 0) | 0;
}
i64toi32_i32$HIGH_BITS = $9_1;
return $5_1;
}
$8_1 = 63 - $10_1 | 0;
$10_1 = $10_1 + 1 | 0;
}
$5_1 = $1_1;
$7_1 = $0_1;
$6_1 = $10_1 & 63 | 0;
$4_1 = $6_1 & 31 | 0;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$9_1 = 0;
$12_1 = $5_1 >>> $4_1 | 0;
} else {
$9_1 = $5_1 >>> $4_1 | 0;
$12_1 = (((1 << $4_1 | 0) - 1 | 0) & $5_1 | 0) << (32 - $4_1 | 0) | 0 | ($7_1 >>> $4_1 | 0) | 0;
}
$11_1 = $9_1;
$9_1 = $1_1;
$5_1 = $0_1;
$6_1 = $8_1 & 63 | 0;
$4_1 = $6_1 & 31 | 0;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $5_1 << $4_1 | 0;
$0_1 = 0;
} else {
$7_1 = ((1 << $4_1 | 0) - 1 | 0) & ($5_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($9_1 << $4_1 | 0) | 0;
$0_1 = $5_1 << $4_1 | 0;
}
$1_1 = $7_1;
if ($10_1) {
$8_1 = $3_1 - 1 | 0;
$6_1 = -1;
$4_1 = $2_1 + $6_1 | 0;
$15_1 = $4_1;
$16_1 = $4_1 >>> 0 < $6_1 >>> 0 ? $8_1 + 1 | 0 : $8_1;
label$15 : while (1) {
$8_1 = $11_1;
$7_1 = $12_1;
$6_1 = 1;
$5_1 = $6_1;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$9_1 = $7_1 << $5_1 | 0;
$14_1 = 0;
} else {
$9_1 = ((1 << $5_1 | 0) - 1 | 0) & ($7_1 >>> (32 - $5_1 | 0) | 0) | 0 | ($8_1 << $5_1 | 0) | 0;
$14_1 = $7_1 << $5_1 | 0;
}
$11_1 = $9_1;
$9_1 = $1_1;
$8_1 = $0_1;
$6_1 = 63;
$5_1 = $6_1 & 31 | 0;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = 0;
$5_1 = $9_1 >>> $5_1 | 0;
} else {
$7_1 = $9_1 >>> $5_1 | 0;
$5_1 = (((1 << $5_1 | 0) - 1 | 0) & $9_1 | 0) << (32 - $5_1 | 0) | 0 | ($8_1 >>> $5_1 | 0) | 0;
}
$12_1 = $5_1 | $14_1 | 0;
$5_1 = $12_1;
$11_1 = $7_1 | $11_1 | 0;
$7_1 = $15_1;
$6_1 = $5_1;
$9_1 = $7_1 - $6_1 | 0;
$4_1 = $16_1 - (($7_1 >>> 0 < $6_1 >>> 0) + $11_1 | 0) | 0;
$8_1 = $9_1;
$6_1 = 63;
$9_1 = $6_1 & 31 | 0;
if (($6_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $4_1 >> 31 | 0;
$13_1 = $4_1 >> $9_1 | 0;
} else {
$7_1 = $4_1 >> $9_1 | 0;
$13_1 = (((1 << $9_1 | 0) - 1 | 0) & $4_1 | 0) << (32 - $9_1 | 0) | 0 | ($8_1 >>> $9_1 | 0) | 0;
}
$4_1 = $13_1;
$9_1 = $3_1 & $7_1 | 0;
$6_1 = $2_1 & $4_1 | 0;
$12_1 = $5_1 - $6_1 | 0;
$11_1 = $11_1 - (($5_1 >>> 0 < $6_1 >>> 0) + $9_1 | 0) | 0;
$5_1 = $1_1;
$8_1 = $0_1;
$6_1 = 1;
$4_1 = $6_1;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $8_1 << $4_1 | 0;
$0_1 = 0;
} else {
$7_1 = ((1 << $4_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($5_1 << $4_1 | 0) | 0;
$0_1 = $8_1 << $4_1 | 0;
}
$0_1 = $0_1 | $17_1 | 0;
$1_1 = $7_1 | $18_1 | 0;
$13_1 = $13_1 & 1 | 0;
$17_1 = $13_1;
$14_1 = 0;
$18_1 = $14_1;
$10_1 = $10_1 - 1 | 0;
if ($10_1) {
continue label$15
}
break label$15;
};
}
__wasm_intrinsics_temp_i64 = $12_1;
__wasm_intrinsics_temp_i64$hi = $11_1;
$5_1 = $1_1;
$8_1 = $0_1;
$6_1 = 1;
$4_1 = $6_1;
if (($4_1 & 63 | 0) >>> 0 >= 32 >>> 0) {
$7_1 = $8_1 << $4_1 | 0;
$5_1 = 0;
} else {
$7_1 = ((1 << $4_1 | 0) - 1 | 0) & ($8_1 >>> (32 - $4_1 | 0) | 0) | 0 | ($5_1 << $4_1 | 0) | 0;
$5_1 = $8_1 << $4_1 | 0;
}
i64toi32_i32$HIGH_BITS = $7_1 | $14_1 | 0;
return $5_1 | $13_1 | 0;
}
__wasm_intrinsics_temp_i64 = $0_1;
__wasm_intrinsics_temp_i64$hi = $1_1;
$0_1 = 0;
$1_1 = 0;
}
i64toi32_i32$HIGH_BITS = $1_1;
return $0_1;
}

function __wasm_i64_mul($0_1, $1_1, $2_1, $3_1) {
$3_1 = _ZN17compiler_builtins3int3mul3Mul3mul17h070e9a1c69faec5bE($0_1, $1_1, $2_1, $3_1);
return $3_1;
}

function __wasm_i64_sdiv($0_1, $1_1, $2_1, $3_1) {
$3_1 = _ZN17compiler_builtins3int4sdiv3Div3div17he78fc483e41d7ec7E($0_1, $1_1, $2_1, $3_1);
return $3_1;
}

function __wasm_i64_srem($0_1, $1_1, $2_1, $3_1) {
$3_1 = _ZN17compiler_builtins3int4sdiv3Mod4mod_17h2cbb7bbf36e41d68E($0_1, $1_1, $2_1, $3_1);
return $3_1;
}

function __wasm_i64_udiv($0_1, $1_1, $2_1, $3_1) {
$3_1 = _ZN17compiler_builtins3int4udiv10divmod_u6417h6026910b5ed08e40E($0_1, $1_1, $2_1, $3_1);
return $3_1;
}

function __wasm_i64_urem($0_1, $1_1, $2_1, $3_1) {
_ZN17compiler_builtins3int4udiv10divmod_u6417h6026910b5ed08e40E($0_1, $1_1, $2_1, $3_1);
i64toi32_i32$HIGH_BITS = __wasm_intrinsics_temp_i64$hi;
return __wasm_intrinsics_temp_i64;
}

function __wasm_nearest_f64($0_1) {
var $1_1 = 0.0, $2_1 = 0.0;
$1_1 = Math_floor($0_1);
$2_1 = $0_1 - $1_1;
if (!($2_1 < .5)) {
$0_1 = Math_ceil($0_1);
if ($2_1 > .5) {
return $0_1
}
$2_1 = $1_1 * .5;
$1_1 = $2_1 - Math_floor($2_1) == 0.0 ? $1_1 : $0_1;
}
return $1_1;
}

function __wasm_rotl_i32($0_1, $1_1) {
var $2_1 = 0;
$2_1 = $1_1 & 31 | 0;
$1_1 = (0 - $1_1 | 0) & 31 | 0;
return ($0_1 & (-1 >>> $2_1 | 0) | 0) << $2_1 | 0 | (($0_1 & (-1 << $1_1 | 0) | 0) >>> $1_1 | 0) | 0;
}

function __wasm_ctz_i32($0_1) {
if ($0_1) {
return 31 - Math_clz32($0_1 ^ ($0_1 - 1 | 0) | 0) | 0
}
return 32;
}

// EMSCRIPTEN_END_FUNCS
;
bufferView = HEAPU8;
initActiveSegments(env);
var FUNCTION_TABLE = [null, $13, $26, $27, $43, $44, $45, $46, $51];
function __wasm_memory_size() {
return buffer.byteLength / 65536 | 0;
}

function __wasm_memory_grow(pagesToAdd) {
pagesToAdd = pagesToAdd | 0;
var oldPages = __wasm_memory_size() | 0;
var newPages = oldPages + pagesToAdd | 0;
if ((oldPages < newPages) && (newPages < 65536)) {
var newBuffer = new ArrayBuffer(Math_imul(newPages, 65536));
var newHEAP8 = new Int8Array(newBuffer);
newHEAP8.set(HEAP8);
HEAP8 = new Int8Array(newBuffer);
HEAP16 = new Int16Array(newBuffer);
HEAP32 = new Int32Array(newBuffer);
HEAPU8 = new Uint8Array(newBuffer);
HEAPU16 = new Uint16Array(newBuffer);
HEAPU32 = new Uint32Array(newBuffer);
HEAPF32 = new Float32Array(newBuffer);
HEAPF64 = new Float64Array(newBuffer);
buffer = newBuffer;
bufferView = HEAPU8;
}
return oldPages;
}

return {
"memory": Object.create(Object.prototype, {
"grow": {
"value": __wasm_memory_grow
}, 
"buffer": {
"get": function () {
return buffer;
}

}
}), 
"edgeuq_bridge_create": $75, 
"edgeuq_bridge_call": $76, 
"edgeuq_bridge_input": $77
};
}

return asmFunc(asmLibraryArg);
}
export default instantiate;
